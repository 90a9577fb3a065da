package dev.winnow.cull.report;

import java.nio.file.Path;

/** What a cull can be compared with: a whole report, or its summary. */
public sealed interface Baseline permits Report, Summary {
    /** @throws dev.winnow.cull.message.BadInputException if the file is neither, or has a newer format */
    static Baseline read(Path file) {
        return ReportReader.read(file);
    }

    Summary summary();
}
