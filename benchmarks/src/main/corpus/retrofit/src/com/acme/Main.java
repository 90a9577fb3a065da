package com.acme;

import com.sun.net.httpserver.HttpServer;
import java.net.*;
import java.util.*;
import retrofit2.Call;
import retrofit2.Retrofit;
import retrofit2.converter.moshi.*;
import retrofit2.http.*;

public class Main {
    public static class Line {
        private String item;
        private int count;

        public Line() {}

        Line(String item, int count) {
            this.item = item;
            this.count = count;
        }

        public String getItem() {
            return item;
        }

        public void setItem(String item) {
            this.item = item;
        }

        public int getCount() {
            return count;
        }

        public void setCount(int count) {
            this.count = count;
        }
    }

    public static class Order {
        private String id;
        private List<Line> lines = new ArrayList<>();

        public String getId() {
            return id;
        }

        public void setId(String id) {
            this.id = id;
        }

        public List<Line> getLines() {
            return lines;
        }

        public void setLines(List<Line> lines) {
            this.lines = lines;
        }
    }

    static Order sample() {
        Order order = new Order();
        order.setId("A1");
        order.getLines().add(new Line("tea", 2));
        order.getLines().add(new Line("jam", 3));
        return order;
    }

    interface Shop {
        @POST("orders")
        Call<List<Order>> echo(@Body List<Order> orders);
    }

    public static void main(String[] args) throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            byte[] body = exchange.getRequestBody().readAllBytes();
            System.out.println(new String(body));
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        Shop shop = new Retrofit.Builder()
                .baseUrl("http://127.0.0.1:" + server.getAddress().getPort())
                .addConverterFactory(MoshiConverterFactory.create())
                .build()
                .create(Shop.class);
        System.out.println(shop.echo(List.of(sample()))
                .execute()
                .body()
                .get(0)
                .getLines()
                .get(0)
                .getItem());
        System.exit(0);
    }
}
