package com.acme;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the command line in a file, which has a word on each line. */
class Job {
    static Object run(Path data) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        dev.winnow.cli.Main.run(Files.readAllLines(data.resolve("cull.txt")), printed, System.err);
        return printed;
    }
}
