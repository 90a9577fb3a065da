package com.acme;

import io.grpc.*;
import io.grpc.health.v1.*;
import io.grpc.netty.shaded.io.grpc.netty.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        Server s = NettyServerBuilder.forAddress(new java.net.InetSocketAddress("127.0.0.1", 0))
                .addService(new io.grpc.protobuf.services.HealthStatusManager().getHealthService())
                .build()
                .start();
        var c = NettyChannelBuilder.forAddress(new java.net.InetSocketAddress("127.0.0.1", s.getPort()))
                .usePlaintext()
                .build();
        p(HealthGrpc.newBlockingStub(c)
                .withDeadlineAfter(20, java.util.concurrent.TimeUnit.SECONDS)
                .check(HealthCheckRequest.getDefaultInstance()));
        p("openssl " + io.grpc.netty.shaded.io.netty.handler.ssl.OpenSsl.isAvailable());
        p("epoll " + io.grpc.netty.shaded.io.netty.channel.epoll.Epoll.isAvailable());
        System.exit(0);
    }
}
