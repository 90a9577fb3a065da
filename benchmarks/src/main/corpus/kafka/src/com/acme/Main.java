package com.acme;

import java.io.*;
import java.util.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.common.serialization.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        var c = new ProducerConfig(Map.<String, Object>of(
                "key.serializer",
                "org.apache.kafka.common.serialization.StringSerializer",
                "value.serializer",
                LongSerializer.class));
        p(c.getConfiguredInstance("key.serializer", Serializer.class).serialize("t", "abc").length);
        p(c.getConfiguredInstance("value.serializer", Serializer.class).serialize("t", 1L).length);
        p(new org.apache.kafka.common.metrics.Metrics().metrics().size());
    }
}
