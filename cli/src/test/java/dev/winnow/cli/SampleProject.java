package dev.winnow.cli;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that the manual's examples name: {@code app.jar}, {@code classes}, {@code lib}, and so on. */
final class SampleProject {
    static final String MAIN = "com.example.Main";
    static final String PRINTS = "total 12\n";

    private SampleProject() {}

    static Path layOut(Path folder) throws IOException {
        Path sources = Files.createDirectories(folder.resolve("src"));
        Path main = Files.writeString(sources.resolve("Main.java"), """
                package com.example;

                import java.util.ArrayList;
                import java.util.List;

                public class Main {
                    public static void main(String[] args) {
                        Cart cart = new Cart();
                        for (Size size : Size.values()) {
                            cart.items.add(() -> size.price() * 2);
                        }
                        try {
                            System.out.println("total " + cart.total());
                        } catch (IllegalStateException e) {
                            Cart.onPaid(-1);
                        }
                    }
                }

                interface Item {
                    int price();

                    default int tax() { return 0; }
                }

                enum Size implements Item {
                    SMALL, LARGE { public int price() { return 5; } };

                    public int price() { return switch (this) { case SMALL -> 1; default -> 0; }; }
                }

                record Sum(int value) {}

                class Cart {
                    static long deadCount;
                    final List<Item> items = new ArrayList<>();

                    synchronized int total() {
                        Sum sum = new Sum(0);
                        for (Item item : items) {
                            sum = new Sum(sum.value() + item.price() + item.tax());
                        }
                        return sum.value();
                    }

                    static void onPaid(int code) {}

                    void deadMethod() { deadCount++; }
                }

                class DeadClass {}
                """);
        Path classes = folder.resolve("classes");
        Run.tool("javac", "-g", "--release", 17, "-d", classes, main).succeeded();
        Run.tool("jar", "--create", "--file", folder.resolve("app.jar"), "--main-class", MAIN, "-C", classes, ".")
                .succeeded();
        Path lib = Files.createDirectory(folder.resolve("lib"));
        Run.tool("jar", "--create", "--file", lib.resolve("sources.jar"), "-C", sources, ".")
                .succeeded();
        Path natives = Files.createDirectory(folder.resolve("native"));
        Files.writeString(natives.resolve("pay.c"), "/* Calls com_example_Cart_onPaid___int. */\nint paid;\n");
        Files.writeString(folder.resolve("rules.pro"), "-keep class com.example.Cart { int total(); }\n");
        return folder;
    }
}
