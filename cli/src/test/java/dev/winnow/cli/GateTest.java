package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Baselines, {@code --strict} and warnings, on an app whose library refers to optional classes that are not there. */
class GateTest {
    private static final String MEMBERS = """
            public static int width;
            public static String pad(String text) { return text; }
            public static String trim(String text) { return new Trimmer().trim(text); }
            """;
    private static final String USUAL = "System.out.println(org.text.Text.pad(\"a\") + org.text.Text.width);";

    @TempDir
    Path folder;

    private Path api;
    private Path app;
    private Path library;
    private Path baseline;

    @BeforeEach
    void build() throws IOException {
        api = folder.resolve("api");
        app = folder.resolve("app.jar");
        library = folder.resolve("text.jar");
        baseline = folder.resolve("baseline.json");
        for (char name = 'A'; name <= 'F'; name++) {
            compile("" + name, "package a.log; public class " + name + " {}");
        }
        library(MEMBERS);
        app(USUAL);
    }

    private void compile(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        Run.tool("javac", "--release", 17, "-cp", api, "-d", api, file).succeeded();
    }

    private void library(String members) throws IOException {
        compile("Text", """
                package org.text;
                import a.log.*;
                public class Text {
                    %s
                    public static void log() { new A(); new B(); new C(); new D(); new E(); new F(); }
                }
                class Trimmer { String trim(String text) { return text; } }
                """.formatted(members));
        Run.tool("jar", "cf", library, "-C", api, "org").succeeded();
    }

    private void app(String statements) throws IOException {
        compile("Main", """
                package com.shop;
                public class Main {
                    public static void main(String[] args) throws Exception {
                        if (args.length > 9) org.text.Text.log();
                        %s
                    }
                    static void onScan() {}
                }
                """.formatted(statements));
        Run.tool("jar", "cfe", app, "com.shop.Main", "-C", api, "com").succeeded();
    }

    private Run cull(Object... options) {
        return Run.winnow("cull", app, library, options);
    }

    private static String failed(Run run) {
        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(Command.CHECK_FAILED);
        return run.out() + run.err();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--report", "--write-baseline"})
    void aForgottenDependencyFailsThoughLessIsKept(String form) {
        cull(form, baseline).succeeded();
        assertThat(cull("--baseline", baseline, "--exact").output()).endsWith("No change.\n");
        assertThat(failed(Run.winnow("cull", app, "--baseline", baseline, "--tolerance", "100%")))
                .contains("Newly missing\n  org.text.Text, needed by com.shop.Main.main(java.lang.String[]):void\n")
                .contains("Failed: 1 class newly missing.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--report", "--write-baseline"})
    void aLibraryThatLostMembersFailsUntilTheBaselineIsRenewed(String form) throws IOException {
        cull(form, baseline).succeeded();
        library("public static long width;");
        assertThat(Run.java("-cp", api, "com.shop.Main").err()).contains("NoSuchMethodError");
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(failed(cull("--baseline", baseline, form, baseline)))
                    .contains("org.text.Text.pad(java.lang.String):java.lang.String,", "org.text.Text.width:int,")
                    .contains("Failed: 2 members newly missing.");
        }
        cull(form, baseline).succeeded();
        cull("--baseline", baseline).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--report", "--write-baseline"})
    void whatWasOptionalForADependencyFailsOnceTheAppNeedsIt(String form) throws IOException {
        cull(form, baseline).succeeded();
        app(USUAL + "java.util.function.Supplier<Object> log = a.log.F::new; log.get();");
        assertThat(failed(cull("--baseline", baseline)))
                .contains("Newly missing\n  a.log.F, needed by com.shop.Main.main(");
        Path rules = Files.writeString(folder.resolve("rules.pro"), "-dontwarn a.log.F");
        cull("--baseline", baseline, "--rules", rules).succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--report", "--write-baseline"})
    void aNewGuessIsToldButNotOneThatMoved(String form) throws IOException {
        cull(form, baseline).succeeded();
        app(USUAL + "Class.forName(args[0]);");
        assertThat(cull("--baseline", baseline, "--tolerance", 99, form, baseline)
                        .output())
                .contains("Newly guessed", "com.shop.Main.main: Class.forName (Main.java:5)");
        app(USUAL + "\n\nClass.forName(args[0]);");
        assertThat(cull("--baseline", baseline).output()).endsWith("No change.\n");
    }

    @Test
    void aSummarySaysWhereGrowthCameFrom() throws IOException {
        Path report = folder.resolve("report.json");
        Path natives = Files.writeString(folder.resolve("Scanner.m"), "\ncom_shop_Main_onScan__");
        cull("--write-baseline", baseline).succeeded();
        app(USUAL + "org.text.Text.trim(\"\");");
        String growth = """
                Newly kept
                  com.shop.Main keeps 3 more methods and 1 more class
                  Scanner.m keeps 1 more method

                Packages that grew
                  org.text: 3 more methods and 1 more class
                  com.shop: 1 more method

                Failed: 1 more class and 4 more methods kept.
                """;
        assertThat(failed(cull("--native", natives, "--baseline", baseline, "--report", report)))
                .contains(growth);
        assertThat(failed(Run.winnow("diff", baseline, report))).contains(growth);
        assertThat(Run.winnow("diff", report, baseline).output()).contains("org.text: 3 fewer methods");
        cull("--write-baseline", report, "--report", report).refused("both name");
        cull("--write-baseline", library).refused("is an input");
    }

    /** Winnow 0.1.0 wrote the file for this app, with a library that already lacked {@code width}. */
    @Test
    void aReportOfTheFirstReleaseIsStillABaseline() throws IOException {
        Path stored = TestProgram.resource("report-0.1.0.json");
        library(MEMBERS.replace("public static int width;", ""));
        assertThat(cull("--baseline", stored, "--exact").output()).endsWith("No change.\n");
        assertThat(failed(Run.winnow("cull", app, "--baseline", stored))).contains("1 class newly missing");
        library("");
        assertThat(failed(cull("--baseline", stored))).contains("Failed: 1 member newly missing.");
    }

    @Test
    void warningsPutTheAppsOwnNeedsFirstAndKeepTheRestShort() throws IOException {
        library(MEMBERS.replace("pad", "fill"));
        Path oneJar = folder.resolve("all.jar");
        Run.tool("jar", "cfe", oneJar, "com.shop.Main", "-C", api, "com", "-C", api, "org")
                .succeeded();
        for (Run cull : List.of(cull(), Run.winnow("cull", oneJar))) {
            assertThat(cull.succeeded().err()).isEqualTo("""
                    warning: live code needs 1 member that no input or library has:
                      org.text.Text.pad(java.lang.String):java.lang.String, needed by com.shop.Main.main(java.lang.String[])
                    warning: dependencies may need 6 classes that no input or library has:
                      a.log.A, needed by org.text.Text.log()
                      a.log.B, needed by org.text.Text.log()
                      a.log.C, needed by org.text.Text.log()
                      and 3 more, which the report lists
                    """);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cull", "translate", "build"})
    void strictFailsOnAnythingMissingAndWritesNothing(String command) throws IOException {
        Path out = folder.resolve("out");
        List<Object> strict = List.of(command, app, library, "--strict", "--out", out);
        assertThat(failed(Run.winnow(strict)))
                .startsWith("error: live code needs 6 classes")
                .contains("-dontwarn a.log.A");
        Path rules = Files.writeString(folder.resolve("rules.pro"), "-dontwarn a.log.**");
        library(MEMBERS.replace("pad", "fill"));
        assertThat(failed(Run.winnow(strict, "--rules", rules))).contains("1 member", "org.text.Text.pad(");
        assertThat(out).doesNotExist();
        if (!command.equals("build")) {
            library(MEMBERS);
            assertThat(Run.winnow(strict, "--rules", rules).succeeded().err()).isEmpty();
        }
    }

    @Test
    void anOldCopyOfAJdkClassLacksNothing() throws IOException {
        app("javax.xml.namespace.QName.valueOf(\"a\");");
        Path source = Files.createDirectories(folder.resolve("xml")).resolve("QName.java");
        Files.writeString(source, "package javax.xml.namespace; public class QName {}");
        Path old = folder.resolve("old");
        Run.tool("javac", "--release", 8, "-d", old, source).succeeded();
        Run.winnow("cull", app, library, old, "--library", api, "--strict").succeeded();
    }
}
