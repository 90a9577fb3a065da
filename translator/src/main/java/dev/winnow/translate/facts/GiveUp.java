package dev.winnow.translate.facts;

/** Ends the attempt to run an initializer during translation, which leaves it to run in the program. */
final class GiveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    GiveUp() {
        super(null, null, false, false);
    }

    static void unless(boolean condition) {
        if (!condition) {
            throw new GiveUp();
        }
    }
}
