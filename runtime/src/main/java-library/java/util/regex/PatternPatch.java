package java.util.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** A compiled regular expression. The library only declares this class. */
public class PatternPatch {
    final Code code;
    final IntPredicate[] sets;
    final Map<String, Integer> groupsByName;
    final int groupCount;
    final int loopCount;
    final boolean hasReferences;
    private final String regex;
    private final int flags;

    private PatternPatch(String regex, int flags) {
        this.regex = regex;
        this.flags = flags;
        Parser parser = new Parser(regex, flags);
        code = parser.parse();
        sets = parser.sets.toArray(new IntPredicate[0]);
        groupsByName = parser.groupsByName;
        groupCount = parser.groupCount;
        loopCount = parser.loopCount;
        hasReferences = parser.hasReferences;
    }

    public static PatternPatch compile(String regex) {
        return compile(regex, 0);
    }

    public static PatternPatch compile(String regex, int flags) {
        return new PatternPatch(regex, flags);
    }

    public static boolean matches(String regex, CharSequence text) {
        return compile(regex).matcher(text).matches();
    }

    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\\Q");
        for (int i = 0; i < text.length(); i++) {
            quoted.append(text.startsWith("\\E", i) ? "\\E\\\\E\\Q" : text.substring(i, i + 1));
            i += text.startsWith("\\E", i) ? 1 : 0;
        }
        return quoted.append("\\E").toString();
    }

    public MatcherPatch matcher(CharSequence text) {
        return new MatcherPatch(this, text);
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (MatcherPatch matcher = matcher(text); (limit <= 0 || parts.size() < limit - 1) && matcher.find(); ) {
            if (matcher.end() > 0) {
                parts.add(text.substring(start, matcher.start()));
                start = matcher.end();
            }
        }
        parts.add(text.substring(start));
        while (limit == 0
                && start > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).length() == 0) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    public int flags() {
        return flags;
    }

    public String pattern() {
        return regex;
    }

    @Override
    public String toString() {
        return regex;
    }
}
