package com.acme;

import java.util.*;
import org.springframework.context.support.*;

public class Main {
    public static class Clock {
        private int hour;

        public void setHour(int hour) {
            this.hour = hour;
        }

        public int twice() {
            return 2 * hour;
        }
    }

    public static class Bell {
        private final int times;

        private Bell(int times) {
            this.times = times;
        }

        public static Bell tuned(int times, String key) {
            return new Bell(times);
        }

        void ring() {
            System.out.println("ring " + times);
        }

        void rest() {
            System.out.println("rest");
        }
    }

    public static void main(String[] args) throws Exception {
        new ClassPathXmlApplicationContext("beans.xml").close();
    }
}
