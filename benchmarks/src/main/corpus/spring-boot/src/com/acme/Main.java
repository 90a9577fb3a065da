package com.acme;

import org.springframework.boot.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    static String http(int port, String path, String body) throws Exception {
        var c = (java.net.HttpURLConnection)
                new java.net.URL("http://127.0.0.1:" + port + path).openConnection(java.net.Proxy.NO_PROXY);
        c.setReadTimeout(15000);
        if (body != null) {
            c.setDoOutput(true);
            c.setRequestProperty("Content-Type", "application/json");
            c.getOutputStream().write(body.getBytes());
        }
        int s = c.getResponseCode();
        var in = s < 400 ? c.getInputStream() : c.getErrorStream();
        return s + " " + (in == null ? "" : new String(in.readAllBytes())).replaceAll("\"timestamp\":\"[^\"]*\"", "");
    }

    public static void main(String[] args) throws Throwable {
        var c = SpringApplication.run(App.class, args);
        int port = Integer.parseInt(c.getEnvironment().getProperty("local.server.port"));
        p(http(port, "/u/3", null));
        p(http(port, "/u", "{\"name\":\"z\"}"));
        p(http(port, "/u", "{\"name\":\"\"}"));
        p(http(port, "/no", null));
        c.close();
    }
}
