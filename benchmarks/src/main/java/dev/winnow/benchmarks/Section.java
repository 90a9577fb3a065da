package dev.winnow.benchmarks;

import java.io.IOException;
import java.util.List;

/** One benchmark that can run alone. {@code Benchmarks} lists them all. */
public interface Section {
    /** The word that selects this section on the command line. */
    String name();

    /** One line, for {@code --help} and the heading above the tables. */
    String title();

    List<Table> run(Bench bench) throws IOException, InterruptedException;
}
