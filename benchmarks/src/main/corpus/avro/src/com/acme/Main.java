package com.acme;

import java.io.*;
import java.util.*;
import org.apache.avro.*;
import org.apache.avro.file.*;
import org.apache.avro.generic.*;
import org.apache.avro.reflect.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    enum K {
        A,
        B
    }

    static class U {
        String n = "a";
        int[] x = {1};
        K k = K.B;
    }

    public static void main(String[] args) throws Throwable {
        Schema s = ReflectData.get().getSchema(U.class);
        p(s);
        try (var w = new DataFileWriter<U>(new ReflectDatumWriter<>(s))
                .setCodec(CodecFactory.deflateCodec(3))
                .create(s, new File("u.avro"))) {
            w.append(new U());
        }
        for (Object o : new DataFileReader<>(new File("u.avro"), new GenericDatumReader<>())) p(o);
    }
}
