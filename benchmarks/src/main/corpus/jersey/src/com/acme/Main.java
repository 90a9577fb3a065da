package com.acme;

import jakarta.ws.rs.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static class U {
        public int n;
    }

    @Path("r")
    public static class R {
        @GET
        @Path("{i}")
        @Produces("application/json")
        public U g(@PathParam("i") Integer i) {
            var u = new U();
            u.n = i;
            return u;
        }
    }

    public static void main(String[] args) throws Throwable {
        java.util.logging.LogManager.getLogManager().reset();
        var h = new org.glassfish.jersey.server.ApplicationHandler(
                new org.glassfish.jersey.server.ResourceConfig(R.class));
        var o = new java.io.ByteArrayOutputStream();
        p(h.apply(
                                new org.glassfish.jersey.server.ContainerRequest(
                                        java.net.URI.create("/"),
                                        java.net.URI.create("/r/4"),
                                        "GET",
                                        null,
                                        new org.glassfish.jersey.internal.MapPropertiesDelegate(),
                                        null),
                                o)
                        .get()
                        .getStatus()
                + " "
                + o);
        System.exit(0);
    }
}
