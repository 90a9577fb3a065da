package com.acme;

import java.util.*;
import org.modelmapper.*;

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

    public static class Slip {
        private String id;
        private long total;

        public void setId(String id) {
            this.id = "#" + id;
        }

        public void setTotal(long total) {
            this.total = total;
        }

        @Override
        public String toString() {
            return id + " " + total;
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new ModelMapper().map(sample(), Slip.class));
    }
}
