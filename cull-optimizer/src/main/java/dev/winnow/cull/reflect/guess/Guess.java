package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.Site;
import java.util.Locale;

/** The guesses, under the names by which the manual and the reports know them. */
public enum Guess {
    /** An unknown name is one that the inputs spell. */
    NAMED,
    /** A scan of the class path finds the classes under a package that the inputs name, and the annotated ones. */
    SCANNED,
    /** An unknown class or member is any that fits what is known of it. */
    FITTING,
    /** Any member may be wanted of a class that the code passes to the site. */
    REACHING,
    /** Of a class that only reflection leads to, the members that follow a convention are wanted. */
    CONVENTIONAL;

    private final String label = name().toLowerCase(Locale.ROOT);

    public String label() {
        return label;
    }

    /** The reason for what this guess keeps for a site. */
    public Reason at(Site site) {
        return site.guessed(label);
    }
}
