package com.acme;

import jakarta.persistence.*;
import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    @Entity(name = "A")
    public static class A {
        @Id
        @GeneratedValue
        Long id;

        String name;

        @OneToMany(mappedBy = "a")
        Set<B> bs;

        public String name() {
            return name + bs.size();
        }
    }

    @Entity(name = "B")
    public static class B {
        @Id
        @GeneratedValue
        Long id;

        @ManyToOne(fetch = FetchType.LAZY)
        A a;
    }

    public static void main(String[] args) throws Throwable {
        java.util.logging.LogManager.getLogManager().reset();
        var f = new org.hibernate.cfg.Configuration()
                .addAnnotatedClass(A.class)
                .addAnnotatedClass(B.class)
                .setProperty("hibernate.connection.url", "jdbc:hsqldb:mem:h")
                .setProperty("hibernate.hbm2ddl.auto", "create")
                .buildSessionFactory();
        f.inTransaction(s -> {
            var a = new A();
            a.name = "x";
            s.persist(a);
            var b = new B();
            b.a = a;
            s.persist(b);
        });
        f.inSession(s -> p(s.createQuery("from B b where b.a.name like 'x%'", B.class)
                .list()
                .get(0)
                .a
                .name()));
        f.close();
    }
}
