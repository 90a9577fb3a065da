package com.acme;

import com.github.benmanes.caffeine.cache.*;
import java.time.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        LoadingCache<Integer, String> c = Caffeine.newBuilder()
                .maximumSize(10)
                .expireAfterWrite(Duration.ofHours(1))
                .recordStats()
                .executor(Runnable::run)
                .build(k -> "v" + k);
        for (int i = 0; i < 100; i++) c.get(i % 20);
        c.cleanUp();
        p(c.estimatedSize());
        Cache<Object, Object> d = Caffeine.newBuilder()
                .weakKeys()
                .softValues()
                .removalListener((k, v, w) -> {})
                .build();
        d.put("a", "b");
        p(d.getIfPresent("a"));
        p(Caffeine.from("maximumSize=3,expireAfterAccess=1m")
                .buildAsync(k -> k + "!")
                .get("x")
                .get());
    }
}
