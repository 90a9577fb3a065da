package dev.winnow.translate.bytecode;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Reachability;

/**
 * The translation checks only what it relies on to write valid C, such as the kinds of values, and on other invalid
 * bytecode it just fails. This then tells bad input from a fault of its own.
 */
public final class Verification {
    private Verification() {}

    /** The refusal of the first kept class that is not valid, or else the failure itself. */
    public static RuntimeException blame(Reachability reachability, RuntimeException failure) {
        RuntimeException verdict = failure;
        for (ClassInfo type : reachability.keptClasses()) {
            verdict = type.origin() == ClassInfo.Origin.SYNTHETIC
                    ? verdict
                    : type.data().blame(verdict);
        }
        return verdict;
    }

    static BadInputException invalid(ClassInfo type, String method, String problem) {
        return new BadInputException(
                type.data().location() + ": " + type + "." + method + " has invalid bytecode: " + problem);
    }
}
