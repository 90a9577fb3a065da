package java.util.regex;

final class PatternPatch {
    @Existing
    private String pattern;

    @Existing
    private int flags;

    @Existing
    private transient int flags0;

    @Existing
    transient int capturingGroupCount;

    /** As one that was deserialized, it is compiled for its first matcher. */
    private PatternPatch(int flags, String pattern) {
        this.pattern = pattern;
        this.flags = flags0 = (flags & Pattern.UNICODE_CHARACTER_CLASS) == 0 ? flags : flags | Pattern.UNICODE_CASE;
        capturingGroupCount = 1;
    }

    public static PatternPatch deferred(String pattern) {
        return deferred(pattern, 0);
    }

    public static PatternPatch deferred(String pattern, int flags) {
        return new PatternPatch(flags, pattern);
    }
}
