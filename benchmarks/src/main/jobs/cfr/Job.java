package com.acme;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/** Decompiles a large class of the JDK. */
class Job {
    static Object run(Path data) {
        PrintStream out = System.out;
        ByteArrayOutputStream source = new ByteArrayOutputStream();
        System.setOut(new PrintStream(source));
        org.benf.cfr.reader.Main.main(new String[] {"java.util.concurrent.ConcurrentHashMap", "--extraclasspath", data.resolve("jdk.jar").toString()});
        System.setOut(out);
        return source.toString().hashCode();
    }
}
