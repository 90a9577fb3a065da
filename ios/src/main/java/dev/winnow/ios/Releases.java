package dev.winnow.ios;

import dev.winnow.cull.message.BadInputException;

/** What to tell someone whose app winnow cannot build, since the cause may be a release that is newer than winnow. */
public final class Releases {
    private static final String ADVICE = "\n  winnow knows Codename One 7.0.32 to 7.0.235, and from their sources"
            + " the later releases up to 7.0.272 (September 2026)"
            + "\n  to go back to the stock translator, ParparVM, remove the dependency on winnow-codenameone from the"
            + " pom.xml, and run mvn clean";

    private Releases() {}

    public static String withAdvice(String message) {
        return message.stripTrailing() + ADVICE;
    }

    public static BadInputException withAdvice(BadInputException refusal) {
        return new BadInputException(withAdvice(String.valueOf(refusal.getMessage())), refusal);
    }

    static BadInputException refusal(String cause) {
        return new BadInputException(withAdvice(cause));
    }
}
