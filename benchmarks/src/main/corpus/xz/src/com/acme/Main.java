package com.acme;

import java.io.*;
import java.util.*;
import org.tukaani.xz.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        var o = new ByteArrayOutputStream();
        try (var x = new XZOutputStream(o, new LZMA2Options(1))) {
            x.write("abc".repeat(999).getBytes());
        }
        p(o.size());
        var in = new XZInputStream(new ByteArrayInputStream(o.toByteArray()));
        int n = 0;
        while (in.read() >= 0) n++;
        p(n);
    }
}
