package com.acme;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        try (var c = java.sql.DriverManager.getConnection("jdbc:derby:memory:x;create=true");
                var s = c.createStatement()) {
            s.execute("create table t(a int primary key,b varchar(20))");
            var ps = c.prepareStatement("insert into t values(?,?)");
            for (int i = 0; i < 5; i++) {
                ps.setInt(1, i);
                ps.setString(2, "v" + i % 2);
                ps.addBatch();
            }
            ps.executeBatch();
            var r = s.executeQuery(
                    "select upper(b),count(*),sum(a),abs(-3) from t where b like 'v%' group by b order by 1");
            while (r.next()) p(r.getString(1) + r.getInt(2) + r.getInt(3) + r.getInt(4));
            try {
                s.execute("insert into t values(1,'d')");
            } catch (java.sql.SQLException e) {
                p(e.getClass());
            }
            var m = c.getMetaData().getColumns(null, null, "T", null);
            while (m.next()) p(m.getString("COLUMN_NAME"));
        }
    }
}
