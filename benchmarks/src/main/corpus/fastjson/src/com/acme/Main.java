package com.acme;

import com.alibaba.fastjson2.*;
import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public enum K {
        A
    }

    public static class B {
        public K k = K.A;
        public long n = 5;
        public double d = 1.5;
        public java.time.LocalDate t = java.time.LocalDate.of(2020, 1, 2);
        public List<String> l = new ArrayList<>(List.of("a"));
    }

    public static void main(String[] args) throws Throwable {
        String s = JSON.toJSONString(new B());
        p(s);
        p(JSON.parseObject(s, B.class).l);
        p(JSONPath.extract(s, "$.l[0]"));
        p(JSONB.parseObject(JSONB.toBytes(new B()), B.class).k);
    }
}
