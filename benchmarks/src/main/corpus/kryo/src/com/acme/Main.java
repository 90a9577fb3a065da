package com.acme;

import com.esotericsoftware.kryo.*;
import com.esotericsoftware.kryo.io.*;
import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static class B {
        public int a = 3;
        String s = "s";

        public String toString() {
            return a + s;
        }
    }

    public record R(int a, String b) {}

    public static void main(String[] args) throws Throwable {
        Kryo k = new Kryo();
        k.setRegistrationRequired(false);
        var o = new Output(4096);
        k.writeClassAndObject(
                o,
                new ArrayList<>(List.of(
                        new B(), new R(1, "x"), java.time.LocalDate.of(2020, 1, 1), new TreeMap<>(Map.of(1, 2)))));
        p(k.readClassAndObject(new Input(o.toBytes())));
    }
}
