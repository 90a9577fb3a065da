package com.acme;

import java.nio.file.Files;
import java.nio.file.Path;
import org.antlr.v4.Tool;

/** Generates a parser. */
class Job {
    static Object run(Path data) throws Exception {
        Path out = data.resolve("parser");
        new Tool(new String[] {"-visitor", "-o", out.toString(), data.resolve("Sums.g4").toString()}).processGrammarsOnCommandLine();
        return Files.readString(out.resolve("SumsParser.java")).hashCode();
    }
}
