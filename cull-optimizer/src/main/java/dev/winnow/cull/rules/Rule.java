package dev.winnow.cull.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An option that has a class specification.
 *
 * @param options a sum of this class's constants
 * @param condition the specification of the {@code -if} that guards it
 * @param captures to be copied for each class that the rule is tried on
 */
record Rule(Kind kind, int options, @Nullable ClassSpec condition, ClassSpec spec, Captures captures, Excerpt excerpt) {
    enum Kind {
        KEEP,
        KEEP_MEMBERS,
        KEEP_WITH_MEMBERS,
        ASSUME,
        CHECK_DISCARD,
        EXPLAIN
    }

    static final int ALLOWS_SHRINKING = 1;
    static final int ALLOWS_OPTIMIZATION = 2;
    static final int INCLUDES_DESCRIPTOR_CLASSES = 4;

    /** From among the resources, and so not the user's to mend. */
    static final int SHIPPED = 8;

    /** The specification repeats a wildcard, so what it matches may depend on what the condition matched. */
    static final int REPEATS_WILDCARDS = 16;

    static final int EXACTLY = 32;
    static final int DECLARATIONS = 64;

    /** Null for a rule that keeps as ProGuard's do. */
    @Nullable
    ExactKeep exactness() {
        return has(DECLARATIONS) ? ExactKeep.DECLARATIONS : has(EXACTLY) ? ExactKeep.EXACTLY : null;
    }

    boolean has(int option) {
        return (options & option) != 0;
    }

    boolean isKeepOption() {
        return kind == Kind.KEEP || kind == Kind.KEEP_MEMBERS || kind == Kind.KEEP_WITH_MEMBERS;
    }

    boolean keeps() {
        return isKeepOption() && !has(ALLOWS_SHRINKING);
    }

    /** Whether a match of the leading specification counts only once something else keeps its class. */
    boolean awaitsClass() {
        return condition != null || kind == Kind.KEEP_MEMBERS;
    }

    /** Whether the rule has no effect on a class unless there is an annotation in it or in a supertype. */
    boolean needsAnnotation() {
        ClassSpec leading = leadingSpec();
        boolean anyLine = false;
        boolean everyLine = !leading.members().isEmpty();
        for (MemberSpec line : leading.members()) {
            anyLine |= line.hasAnnotation();
            everyLine &= line.hasAnnotation();
        }
        return leading.modifiers().annotation() != null
                || (needsEveryLine() ? anyLine : everyLine && kind != Kind.KEEP);
    }

    /** The rule has no effect on a class unless it has or inherits a member whose name starts with one of these. Empty if it may. */
    List<String> neededPrefixes() {
        List<String> names = new ArrayList<>();
        for (MemberSpec line : leadingSpec().members()) {
            if (!line.namePrefix().isEmpty()) {
                names.add(line.namePrefix());
            }
        }
        boolean allNamed = names.size() == leadingSpec().members().size();
        return needsEveryLine() || allNamed && kind != Kind.KEEP ? names : List.of();
    }

    private boolean needsEveryLine() {
        return condition != null || kind == Kind.KEEP_WITH_MEMBERS;
    }

    /** The specification that is tried on the input's classes. */
    ClassSpec leadingSpec() {
        return condition == null ? spec : condition;
    }
}
