package com.acme;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

public class Main {

    public static void main(String[] args) throws Exception {
AtomicLong clock = new AtomicLong();
LoadingCache<Integer, String> names = Caffeine.newBuilder().maximumSize(100).expireAfterWrite(Duration.ofMinutes(1)).ticker(clock::get).executor(Runnable::run).recordStats().build(Integer::toHexString);
for (int i = 0; i < 1000; i++) { names.get(i % 50); }
System.out.println(names.stats().hitCount() + " " + names.estimatedSize());
clock.addAndGet(Duration.ofMinutes(2).toNanos());
names.cleanUp();
System.out.println(names.stats().evictionCount() + " " + names.getIfPresent(1));
AsyncLoadingCache<String, Integer> lengths = Caffeine.newBuilder().weakKeys().buildAsync(String::length);
System.out.println(lengths.get("seven").join());
    }
}
