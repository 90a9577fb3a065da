package com.acme;

import com.google.inject.*;
import com.google.inject.assistedinject.*;
import com.google.inject.matcher.*;
import com.google.inject.multibindings.*;
import com.google.inject.name.*;
import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public interface Svc {
        String go();
    }

    public interface F {
        P make(String s);
    }

    public static class P {
        String s;

        @Inject
        P(@Assisted String s, Svc v) {
            this.s = s + v.go();
        }
    }

    public static class Impl implements Svc {
        @Inject
        @Named("n")
        int n;

        @Inject
        Set<String> ss;

        @Inject
        Provider<List<String>> l;

        public String go() {
            return "" + n + ss + l.get();
        }
    }

    public static void main(String[] args) throws Throwable {
        Injector i = Guice.createInjector(new AbstractModule() {
            protected void configure() {
                bind(Svc.class).to(Impl.class).in(Singleton.class);
                bindConstant().annotatedWith(Names.named("n")).to("5");
                Multibinder.newSetBinder(binder(), String.class).addBinding().toInstance("a");
                install(new FactoryModuleBuilder().build(F.class));
                bindInterceptor(Matchers.subclassesOf(Impl.class), Matchers.any(), m -> "<" + m.proceed() + ">");
            }

            @Provides
            List<String> l() {
                return List.of("x");
            }
        });
        p(i.getInstance(Svc.class).go());
        p(i.getInstance(F.class).make("q").s);
        try {
            i.getInstance(Runnable.class);
        } catch (ConfigurationException e) {
            p(e.getMessage());
        }
    }
}
