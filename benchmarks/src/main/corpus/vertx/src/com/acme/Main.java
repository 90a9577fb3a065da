package com.acme;

import io.vertx.core.*;
import io.vertx.core.json.*;
import io.vertx.ext.web.Router;
import java.net.URI;
import java.util.*;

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

        public int getTotal() {
            return lines.stream().mapToInt(Line::getCount).sum();
        }

        public String describe(String prefix) {
            return prefix + id;
        }
    }

    static Order sample() {
        Order order = new Order();
        order.setId("A1");
        order.getLines().add(new Line("tea", 2));
        order.getLines().add(new Line("jam", 3));
        return order;
    }

    static volatile int port;

    public static class Site extends AbstractVerticle {
        @Override
        public void start(Promise<Void> started) {
            Router router = Router.router(vertx);
            router.get("/").respond(request -> Future.succeededFuture(sample()));
            vertx.createHttpServer()
                    .requestHandler(router)
                    .listen(0, "127.0.0.1")
                    .onSuccess(server -> {
                        port = server.actualPort();
                        started.complete();
                    });
        }
    }

    public static void main(String[] args) throws Exception {
        Vertx vertx = Vertx.vertx();
        vertx.deployVerticle("com.acme.Main$Site")
                .toCompletionStage()
                .toCompletableFuture()
                .get();
        System.out.println(new TreeMap<>(new JsonObject(new String(URI.create("http://127.0.0.1:" + port)
                                .toURL()
                                .openStream()
                                .readAllBytes()))
                        .getMap())
                .keySet());
        System.exit(0);
    }
}
