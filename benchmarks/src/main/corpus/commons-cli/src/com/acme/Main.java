package com.acme;

import java.io.*;
import java.util.*;
import org.apache.commons.cli.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        Options o = new Options().addOption("n", "num", true, "a number").addOption("v", false, "verbose");
        CommandLine c = new DefaultParser().parse(o, new String[] {"--num", "3", "-v", "x"});
        p(c.getOptionValue("n") + c.hasOption("v") + c.getArgList());
        new HelpFormatter().printHelp("t", o);
    }
}
