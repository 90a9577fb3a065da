package com.acme;

import java.util.*;
import org.apache.ibatis.annotations.*;
import org.apache.ibatis.io.Resources;
import org.apache.ibatis.session.*;

public class Main {
    public static class Row {
        private int id;
        private String name;

        public void setId(int id) {
            this.id = id;
        }

        public void setName(String name) {
            this.name = name.toUpperCase(Locale.ROOT);
        }

        @Override
        public String toString() {
            return id + name;
        }
    }

    public static class Draft {
        public int getId() {
            return 7;
        }

        public String getName() {
            return "tea";
        }
    }

    public interface Rows {
        @Update("create table t(id int, name varchar(9))")
        void create();

        @Insert("insert into t values(#{id}, #{name})")
        void add(Draft draft);

        List<Object> find(@Param("least") Integer least);
    }

    public static void main(String[] args) throws Exception {
        try (SqlSession session = new SqlSessionFactoryBuilder()
                .build(Resources.getResourceAsStream("config.xml"))
                .openSession()) {
            Rows rows = session.getMapper(Rows.class);
            rows.create();
            rows.add(new Draft());
            System.out.println(rows.find(3));
        }
    }
}
