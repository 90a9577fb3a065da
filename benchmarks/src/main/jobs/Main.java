package com.acme;

import java.nio.file.Path;

/** Runs a job for some rounds, and prints its result and the microseconds of the fastest round. */
public class Main {
    public static void main(String[] arguments) throws Exception {
        long fastest = Long.MAX_VALUE;
        Object result = null;
        for (int round = Integer.parseInt(arguments[0]); round > 0; round--) {
            long start = System.nanoTime();
            result = Job.run(Path.of(arguments[1]));
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        System.out.println(result + "\n" + fastest / 1000);
    }
}
