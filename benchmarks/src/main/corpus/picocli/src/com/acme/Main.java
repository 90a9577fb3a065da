package com.acme;

import java.io.*;
import java.nio.file.Path;
import java.util.*;
import picocli.CommandLine;
import picocli.CommandLine.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    enum Mode {
        FAST,
        SLOW
    }

    static class V implements IVersionProvider {
        public String[] getVersion() {
            return new String[] {"v1"};
        }
    }

    @Command(name = "t", mixinStandardHelpOptions = true, versionProvider = V.class, subcommands = HelpCommand.class)
    static class Cmd implements java.util.concurrent.Callable<Integer> {
        @Option(names = "-n")
        int n;

        @Option(names = "--mode", description = "${COMPLETION-CANDIDATES}")
        Mode m;

        @Option(names = "-d")
        java.time.Duration d;

        @Option(names = "-f")
        Path f;

        @Option(names = "-D")
        Map<String, String> ps;

        @Parameters
        List<String> rest;

        @Command
        int sub(@Option(names = "-x") int x) {
            p("sub" + x);
            return 7;
        }

        public Integer call() {
            p("" + n + m + d + f + ps + rest);
            return 0;
        }
    }

    public static void main(String[] args) throws Throwable {
        for (String[] a : new String[][] {
            {"--help"},
            {"-n", "3", "--mode", "FAST", "-d", "PT5S", "-f", "/tmp", "-Dk=v", "a", "b"},
            {"sub", "-x", "4"},
            {"--bogus"},
            {"-V"},
            {"help", "sub"}
        }) {
            var c = new CommandLine(new Cmd());
            c.setErr(c.getOut());
            p(c.execute(a));
        }
    }
}
