package dev.winnow.translate.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines from one conditional directive to the next. They are compiled if their parent is, and they meet a need. */
final class ConditionalGroup {
    static final ConditionalGroup ALWAYS = new ConditionalGroup(null, null, Requirement.NONE, Requirement.NONE);

    /** For the first group of an {@code #if}, the one around it. For a later one, "none of the earlier ones held". */
    private final @Nullable ConditionalGroup parent;

    private final @Nullable ConditionalGroup afterEnd;
    private final Requirement requirement;
    private final Requirement forLaterGroups;
    private final boolean neverCompiled;

    private ConditionalGroup(
            @Nullable ConditionalGroup parent,
            @Nullable ConditionalGroup afterEnd,
            Requirement requirement,
            Requirement forLaterGroups) {
        this.parent = parent;
        this.afterEnd = afterEnd;
        this.requirement = requirement;
        this.forLaterGroups = forLaterGroups;
        neverCompiled = requirement.verdict() == Requirement.Verdict.NEVER || (parent != null && parent.neverCompiled);
    }

    /** Where the text goes on after a directive. */
    ConditionalGroup after(String directive, List<String> operands) {
        String macro = operands.isEmpty() ? "" : operands.get(0);
        return switch (directive) {
            case "if" -> enter(this, operands);
            case "ifdef" -> enter(this, List.of("defined", macro));
            case "ifndef" -> enter(this, List.of("!", "defined", macro));
            case "elif" -> otherwise().enter(end(), operands);
            case "else" -> otherwise();
            case "endif" -> end();
            default -> this;
        };
    }

    private ConditionalGroup enter(ConditionalGroup around, List<String> condition) {
        return new ConditionalGroup(this, around, Requirement.of(condition, true), Requirement.of(condition, false));
    }

    private ConditionalGroup otherwise() {
        return new ConditionalGroup(parent(), end(), forLaterGroups, Requirement.NONE);
    }

    private ConditionalGroup end() {
        return afterEnd != null ? afterEnd : this;
    }

    /** The outermost group has only itself. */
    ConditionalGroup parent() {
        return parent != null ? parent : this;
    }

    Requirement requirement() {
        return requirement;
    }

    boolean isNeverCompiled() {
        return neverCompiled;
    }
}
