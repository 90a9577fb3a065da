package dev.winnow.cull.input;

import java.io.IOException;

/**
 * What a jar unpacks to, with the jars inside it. Reading and writing apply this one limit, so winnow accepts every jar
 * that it writes. Real jars unpack to between two and ten times their size.
 */
public final class Expansion {
    private static final int MAX_RATIO = 100;

    /** Classes are all held in memory. Below this size, any ratio is harmless. */
    private static final long HARMLESS_CODE = 64L << 20;

    /** Resources are copied a piece at a time, and a table of zeros packs a thousand to one. */
    private static final long HARMLESS_DATA = 1L << 30;

    private double code;
    private double all;

    public void add(String name, long size) {
        all += size;
        code += name.endsWith(".class") || name.endsWith(".jar") ? size : 0;
    }

    public void check(long jarBytes) throws IOException {
        if (all > jarBytes * MAX_RATIO
                && (all > HARMLESS_DATA || code > Math.max(HARMLESS_CODE, jarBytes * MAX_RATIO))) {
            throw new IOException("it unpacks to more than " + MAX_RATIO + " times its size, which is the limit");
        }
    }
}
