package com.acme;

import com.thoughtworks.xstream.*;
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
    }

    static Order sample() {
        Order order = new Order();
        order.setId("A1");
        order.getLines().add(new Line("tea", 2));
        order.getLines().add(new Line("jam", 3));
        return order;
    }

    static class Token {
        String text = "t";

        private Object readResolve() {
            text += "!";
            return this;
        }
    }

    public static void main(String[] args) throws Exception {
        XStream xml = new XStream();
        xml.allowTypesByWildcard(new String[] {"com.acme.**"});
        String text = xml.toXML(new ArrayList<>(
                Arrays.asList(new Object[] {sample(), new Token()}).subList(0, 2)));
        System.out.println(text);
        List<?> read = (List<?>) xml.fromXML(text);
        System.out.println(((Token) read.get(1)).text);
    }
}
