package dev.winnow.link;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place inside nested {@code #if}s, known by the macros that must be defined for it to be compiled. A condition that
 * is more than a test of one macro counts as true.
 */
final class ConditionalGroup {
    static final ConditionalGroup ALWAYS = new ConditionalGroup(null, "", "");

    /** Stands for a macro that nothing defines. */
    private static final String NEVER = "0";

    private static final Set<String> ALWAYS_TRUE = Set.of("1", "true", "NEW_CODENAME_ONE_VM");

    private final @Nullable ConditionalGroup outer;
    private final String needed;
    private final String neededByElse;
    private final boolean neverCompiled;

    private ConditionalGroup(@Nullable ConditionalGroup outer, String needed, String neededByElse) {
        this.outer = outer;
        this.needed = needed;
        this.neededByElse = neededByElse;
        this.neverCompiled = needed.equals(NEVER) || (outer != null && outer.neverCompiled);
    }

    /** Where the text goes on after a directive, whose condition comes without blanks. */
    ConditionalGroup after(String directive, String condition) {
        ConditionalGroup around = outer();
        return switch (directive) {
            case "if", "ifdef" -> enter(condition);
            case "ifndef" -> enter("!" + condition);
            case "elif" ->
                neededByElse.equals(NEVER) ? new ConditionalGroup(around, NEVER, NEVER) : around.enter(condition);
            case "else" -> new ConditionalGroup(around, neededByElse, "");
            case "endif" -> around;
            default -> this;
        };
    }

    boolean isNeverCompiled() {
        return neverCompiled;
    }

    /** The branch around this one; the outermost has only itself. */
    ConditionalGroup outer() {
        return outer != null ? outer : this;
    }

    /** The macro that the program's files must define for it; empty if there is none. */
    String neededMacro() {
        return comesFromXcode(needed) ? "" : needed;
    }

    private ConditionalGroup enter(String condition) {
        boolean negated = condition.startsWith("!");
        String macro = condition.substring(negated ? 1 : 0).replace("(", "").replace(")", "");
        macro = macro.startsWith("defined") ? macro.substring("defined".length()) : macro;
        for (int i = 0; i < macro.length(); i++) {
            if (!Character.isJavaIdentifierPart(macro.charAt(i))) {
                return new ConditionalGroup(this, "", "");
            }
        }
        String ifTrue = ALWAYS_TRUE.contains(macro) ? "" : macro;
        String ifFalse = ALWAYS_TRUE.contains(macro) ? NEVER : "";
        return negated ? new ConditionalGroup(this, ifFalse, ifTrue) : new ConditionalGroup(this, ifTrue, ifFalse);
    }

    private static boolean comesFromXcode(String macro) {
        return macro.startsWith("_") || macro.startsWith("TARGET_") || macro.equals("DEBUG");
    }
}
