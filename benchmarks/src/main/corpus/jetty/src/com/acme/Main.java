package com.acme;

import jakarta.servlet.http.*;
import java.io.*;
import java.net.*;
import org.eclipse.jetty.ee10.servlet.*;
import org.eclipse.jetty.server.*;
import org.eclipse.jetty.util.resource.*;
import org.eclipse.jetty.xml.*;

public class Main {
    public static class Hello extends HttpServlet {
        @Override
        protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
            response.getWriter().print("hello " + request.getSession().isNew());
        }
    }

    public static void main(String[] args) throws Exception {
        java.nio.file.Path file = java.nio.file.Files.write(
                java.nio.file.Path.of("server.xml"),
                Main.class.getResourceAsStream("/server.xml").readAllBytes());
        Server server = (Server) new XmlConfiguration(ResourceFactory.root().newResource(file)).configure();
        ServletContextHandler context = new ServletContextHandler(ServletContextHandler.SESSIONS);
        context.addServlet("com.acme.Main$Hello", "/*");
        server.setHandler(context);
        server.start();
        System.out.println(new String(server.getURI().toURL().openStream().readAllBytes()));
        server.stop();
    }
}
