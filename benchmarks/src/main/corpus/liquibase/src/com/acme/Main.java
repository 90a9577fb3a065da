package com.acme;

import java.sql.*;
import liquibase.*;
import liquibase.database.jvm.*;
import liquibase.resource.*;

public class Main {

    public static void main(String[] args) throws Exception {
        System.setProperty("liquibase.analytics.enabled", "false");
        java.util.logging.LogManager.getLogManager().reset();
        Connection connection = DriverManager.getConnection("jdbc:h2:mem:a");
        new Liquibase("changes.yaml", new ClassLoaderResourceAccessor(), new JdbcConnection(connection)).update("");
        ResultSet rows = connection.createStatement().executeQuery("select name from item");
        rows.next();
        System.out.println(rows.getString(1));
    }
}
