package com.acme;

import jakarta.annotation.*;
import jakarta.enterprise.context.*;
import jakarta.enterprise.event.*;
import jakarta.enterprise.inject.*;
import jakarta.enterprise.inject.se.*;
import jakarta.inject.*;

public class Main {
    @Dependent
    public static class Settings {
        @Produces
        @Named("greeting")
        String greeting() {
            return "hello";
        }

        void heard(@Observes Integer count) {
            System.out.println("heard " + count);
        }
    }

    @ApplicationScoped
    public static class Desk {
        @Inject
        @Named("greeting")
        String greeting;

        @Inject
        Event<Integer> events;

        @PostConstruct
        void open() {
            System.out.println("open");
        }

        public void greet() {
            System.out.println(greeting);
            events.fire(3);
        }
    }

    public static void main(String[] args) throws Exception {
        java.util.logging.LogManager.getLogManager().reset();
        try (SeContainer container = SeContainerInitializer.newInstance()
                .disableDiscovery()
                .addBeanClasses(Settings.class, Desk.class)
                .initialize()) {
            container.select(Desk.class).get().greet();
        }
    }
}
