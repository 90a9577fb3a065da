package com.acme;

import io.netty.bootstrap.*;
import io.netty.buffer.*;
import io.netty.channel.*;
import io.netty.channel.epoll.*;
import io.netty.channel.nio.*;
import io.netty.channel.socket.*;
import io.netty.channel.socket.nio.*;
import io.netty.handler.codec.http.*;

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

    static void serve(EventLoopGroup g, Class<? extends ServerChannel> k) throws Exception {
        Channel ch = new ServerBootstrap()
                .group(g)
                .channel(k)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    protected void initChannel(SocketChannel c) {
                        c.pipeline()
                                .addLast(
                                        new HttpServerCodec(),
                                        new HttpObjectAggregator(65536),
                                        new HttpContentCompressor(),
                                        new SimpleChannelInboundHandler<FullHttpRequest>() {
                                            protected void channelRead0(ChannelHandlerContext x, FullHttpRequest r) {
                                                var o = new DefaultFullHttpResponse(
                                                        HttpVersion.HTTP_1_1,
                                                        HttpResponseStatus.OK,
                                                        Unpooled.copiedBuffer((r.uri()
                                                                        + r.content()
                                                                                .readableBytes())
                                                                .getBytes()));
                                                x.writeAndFlush(o).addListener(ChannelFutureListener.CLOSE);
                                            }
                                        });
                    }
                })
                .bind("127.0.0.1", 0)
                .sync()
                .channel();
        p(http(((java.net.InetSocketAddress) ch.localAddress()).getPort(), "/hi", "{}"));
        g.shutdownGracefully();
    }

    public static void main(String[] args) throws Throwable {
        p("epoll " + Epoll.isAvailable());
        if (!Epoll.isAvailable()) Epoll.unavailabilityCause().printStackTrace();
        serve(new NioEventLoopGroup(1), NioServerSocketChannel.class);
        serve(new EpollEventLoopGroup(1), EpollServerSocketChannel.class);
        System.exit(0);
    }
}
