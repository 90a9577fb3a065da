package com.acme;

import com.zaxxer.hikari.*;
import java.util.*;
import org.apache.commons.dbutils.*;
import org.apache.commons.dbutils.handlers.*;

public class Main {
    public static class Row {
        private String text;

        public void setItem(String item) {
            text = "<" + item + ">";
        }

        @Override
        public String toString() {
            return text;
        }
    }

    public static void main(String[] args) throws Exception {
        Properties settings = new Properties();
        settings.load(Main.class.getResourceAsStream("/pool.properties"));
        try (HikariDataSource pool = new HikariDataSource(new HikariConfig(settings))) {
            System.out.println(new QueryRunner(pool).query("select 'tea' as item", new BeanListHandler<>(Row.class)));
            System.out.println(pool.getMaximumPoolSize());
        }
    }
}
