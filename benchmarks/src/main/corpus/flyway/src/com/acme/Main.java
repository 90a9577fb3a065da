package com.acme;

import org.jdbi.v3.sqlobject.statement.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public interface D {
        @SqlQuery("select count(*)+? from t")
        int n(int x);
    }

    public static void main(String[] args) throws Throwable {
        new java.io.File("f.db").delete();
        p(org.flywaydb.core.Flyway.configure()
                .dataSource("jdbc:sqlite:f.db", null, null)
                .load()
                .migrate()
                .migrationsExecuted);
        p(org.jdbi.v3.core.Jdbi.create("jdbc:sqlite:f.db")
                .installPlugin(new org.jdbi.v3.sqlobject.SqlObjectPlugin())
                .onDemand(D.class)
                .n(1));
    }
}
