package dev.winnow.translate.world;

import java.util.List;

/** What an instruction or a method throws in place of running. */
public record LinkageFailure(Cause cause, String message) {

    /** Named as in {@link dev.winnow.runtime.Contract}. */
    public enum Cause {
        NO_CLASS_DEF_FOUND("NoClassDefFoundError"),
        NO_SUCH_METHOD("NoSuchMethodError"),
        NO_SUCH_FIELD("NoSuchFieldError"),
        ABSTRACT_METHOD("AbstractMethodError"),
        INCOMPATIBLE_CLASS_CHANGE("IncompatibleClassChangeError"),
        UNSATISFIED_LINK("UnsatisfiedLinkError"),
        INSTANTIATION("InstantiationError"),
        ILLEGAL_ACCESS("IllegalAccessError"),
        REMOVED_CODE("an error");

        private final String error;

        Cause(String error) {
            this.error = error;
        }
    }

    /** What to tell of a method that has this failure; nothing for a missing class, of which the cull warns. */
    public List<String> warnings(Routine user) {
        return cause == Cause.NO_CLASS_DEF_FOUND
                ? List.of()
                : List.of(user + " will throw " + cause.error + " (" + message + ") if it gets that far");
    }
}
