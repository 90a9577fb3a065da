package dev.winnow.cull.reflect;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import java.nio.file.Path;

/** A program that is given as its other declarations and the statements of its main method. */
final class Snippet {
    private Snippet() {}

    static ProgramToCull compile(Path folder, String declarations, String statements) {
        return new ProgramToCull(folder).compile("""
                import java.io.*;
                import java.lang.annotation.*;
                import java.lang.invoke.*;
                import java.lang.reflect.*;
                import java.util.*;
                import java.util.concurrent.atomic.*;
                import java.util.function.*;
                %s
                public class Main {
                    static void print(Object value) { System.out.println(value); }
                    static String hidden(String text) { return new StringBuilder(text).reverse().toString(); }
                    public static void main(String[] args) throws Throwable { %s }
                }""".formatted(declarations, statements));
    }

    /** Checks that the cull removes the dead methods and that HotSpot prints the same as before. */
    static Culled check(Path folder, String declarations, String statements) {
        Culled culled = compile(folder, declarations, statements).cull().assertPrintsSameAsOriginal();
        Jvm.assertDeadMethodsAreGone(culled.analysis());
        return culled;
    }
}
