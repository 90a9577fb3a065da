package java.util.regex;

import java.util.function.Function;

/** The matches of a pattern in a text, which is copied at each reset. The library only declares this class. */
public class MatcherPatch implements MatchResult {
    private final PatternPatch pattern;
    private CharSequence input;
    private Machine machine;
    private boolean matched;
    private int searchStart;
    private int appended;

    MatcherPatch(PatternPatch pattern, CharSequence input) {
        this.pattern = pattern;
        this.input = input;
        machine = new Machine(pattern, input.toString());
    }

    public PatternPatch pattern() {
        return pattern;
    }

    public MatcherPatch reset() {
        return reset(input);
    }

    public MatcherPatch reset(CharSequence text) {
        input = text;
        machine = new Machine(pattern, text.toString());
        matched = false;
        searchStart = 0;
        appended = 0;
        return this;
    }

    public MatcherPatch region(int start, int end) {
        reset();
        if (start < 0 || start > end || end > machine.text.length()) {
            throw new IndexOutOfBoundsException("region from " + start + " to " + end);
        }
        machine.regionStart = start;
        machine.regionEnd = end;
        machine.lastEnd = start;
        searchStart = start;
        return this;
    }

    public int regionStart() {
        return machine.regionStart;
    }

    public int regionEnd() {
        return machine.regionEnd;
    }

    private boolean attempt(int start, boolean whole) {
        matched = machine.matchesAt(start, whole);
        if (matched) {
            machine.lastEnd = end();
            searchStart = end() + (end() == start ? 1 : 0);
        }
        return matched;
    }

    public boolean matches() {
        return attempt(machine.regionStart, true);
    }

    public boolean lookingAt() {
        return attempt(machine.regionStart, false);
    }

    public boolean find() {
        matched = false;
        for (int start = searchStart; start <= machine.regionEnd && !attempt(start, false); ) {
            start += start < machine.regionEnd ? Character.charCount(Character.codePointAt(machine.text, start)) : 1;
        }
        return matched;
    }

    public boolean find(int from) {
        region(from, input.length());
        machine.regionStart = 0;
        return find();
    }

    private int bound(int group, int side) {
        if (!matched) {
            throw new IllegalStateException("No match found");
        }
        if (group < 0 || group > groupCount()) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        return machine.bound(group, side);
    }

    @Override
    public int groupCount() {
        return pattern.groupCount;
    }

    @Override
    public int start() {
        return start(0);
    }

    @Override
    public int start(int group) {
        return bound(group, 0);
    }

    @Override
    public int end() {
        return end(0);
    }

    @Override
    public int end(int group) {
        return bound(group, 1);
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int group) {
        return start(group) == Machine.NONE ? null : machine.text.substring(start(group), end(group));
    }

    public String group(String name) {
        Integer group = pattern.groupsByName.get(name);
        if (group == null) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group(group);
    }

    @Replaces
    public static String quoteReplacement(String text) {
        StringBuilder quoted = new StringBuilder();
        for (char c : text.toCharArray()) {
            quoted.append(c == '\\' || c == '$' ? "\\" : "").append(c);
        }
        return quoted.toString();
    }

    public MatcherPatch appendReplacement(StringBuffer out, String replacement) {
        out.append(upToEndOfMatch(replacement));
        return this;
    }

    public MatcherPatch appendReplacement(StringBuilder out, String replacement) {
        out.append(upToEndOfMatch(replacement));
        return this;
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(machine.text.substring(appended));
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(machine.text.substring(appended));
    }

    private String upToEndOfMatch(String replacement) {
        StringBuilder out = new StringBuilder(machine.text.substring(appended, start()));
        for (int i = 0; i < replacement.length(); i++) {
            char c = replacement.charAt(i);
            if ((c == '\\' || c == '$') && ++i == replacement.length()) {
                throw new IllegalArgumentException("The replacement ends in " + c);
            }
            if (c == '$') {
                i = appendGroup(out, replacement, i) - 1;
            } else {
                out.append(replacement.charAt(i));
            }
        }
        appended = end();
        return out.toString();
    }

    /** Gives the end of the reference that starts after a dollar sign. */
    private int appendGroup(StringBuilder out, String replacement, int start) {
        int end = start + 1;
        int group = digitAt(replacement, start);
        String text;
        if (replacement.charAt(start) == '{' && replacement.indexOf('}', start) > 0) {
            end = replacement.indexOf('}', start) + 1;
            text = group(replacement.substring(start + 1, end - 1));
        } else if (group < 0) {
            throw new IllegalArgumentException("Illegal group reference");
        } else {
            while (digitAt(replacement, end) >= 0 && 10 * group + digitAt(replacement, end) <= groupCount()) {
                group = 10 * group + digitAt(replacement, end++);
            }
            text = group(group);
        }
        out.append(text == null ? "" : text);
        return end;
    }

    private static int digitAt(String text, int index) {
        return index < text.length() && text.charAt(index) <= '9' ? Character.digit(text.charAt(index), 10) : -1;
    }

    public String replaceAll(String replacement) {
        return replaceAll(match -> replacement);
    }

    public String replaceAll(Function<MatchResult, String> replacement) {
        StringBuilder out = new StringBuilder();
        for (reset(); find(); ) {
            appendReplacement(out, replacement.apply(this));
        }
        return appendTail(out).toString();
    }

    public String replaceFirst(String replacement) {
        StringBuilder out = new StringBuilder();
        if (reset().find()) {
            appendReplacement(out, replacement);
        }
        return appendTail(out).toString();
    }

    @Override
    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart() + "," + regionEnd()
                + " lastmatch=" + (matched ? group() : "") + "]";
    }

    // The library's bodies give false or null. Without them, a use is reported when the program is translated.

    @Removed
    public native boolean hitEnd();

    @Removed
    public native boolean requireEnd();

    @Removed
    public native boolean hasAnchoringBounds();

    @Removed
    public native boolean hasTransparentBounds();

    @Removed
    public native MatchResult toMatchResult();

    @Removed
    public native Matcher useAnchoringBounds(boolean on);

    @Removed
    public native Matcher useTransparentBounds(boolean on);

    @Removed
    public native Matcher usePattern(Pattern other);
}
