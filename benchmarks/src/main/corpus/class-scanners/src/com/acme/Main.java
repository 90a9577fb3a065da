package com.acme;

import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public interface P {
        String n();
    }

    public static void main(String[] args) throws Throwable {
        p(new io.github.classgraph.ClassGraph()
                .enableAllInfo()
                .acceptPackages("com.acme")
                .scan()
                .getClassesImplementing(P.class)
                .loadClasses());
        for (var c : new org.reflections.Reflections("com.acme").getSubTypesOf(P.class))
            p(c.getConstructor().newInstance().n());
    }
}
