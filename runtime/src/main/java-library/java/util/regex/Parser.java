package java.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Compiles a regular expression. What it does not implement is a {@link PatternSyntaxException}. */
final class Parser {
    /** A group has registers for its start, its end, and the start of the attempt that is under way. */
    static final int REGISTERS_PER_GROUP = 3;

    /** Each letter is at the number of its bit among {@code Pattern}'s flags. */
    private static final String FLAG_LETTERS = "-ixm-su";

    private static final int KNOWN_FLAGS = 0x7e;
    private static final int UNBOUNDED = -1;

    final List<IntPredicate> sets = new ArrayList<>();
    final Map<String, Integer> groupsByName = new HashMap<>();
    int groupCount;
    boolean hasReferences;

    /** Loops have registers with negative numbers. */
    int loopCount;

    private final String regex;
    private int position;
    private int flags;

    Parser(String regex, int flags) {
        this.regex = withoutQuotes((flags & Pattern.LITERAL) != 0 ? PatternPatch.quote(regex) : regex);
        this.flags = flags;
        require((flags & ~KNOWN_FLAGS) == 0, "Unsupported flag");
    }

    /** Turns each quoted stretch into escapes of single characters. */
    private static String withoutQuotes(String regex) {
        StringBuilder plain = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < regex.length(); i++) {
            char c = regex.charAt(i);
            if (regex.startsWith(quoted ? "\\E" : "\\Q", i)) {
                quoted = !quoted;
                i++;
            } else if (quoted && c < 128) {
                plain.append("\\x{").append(Integer.toHexString(c)).append('}');
            } else {
                plain.append(c);
                if (c == '\\' && i + 1 < regex.length()) {
                    plain.append(regex.charAt(++i));
                }
            }
        }
        return plain.toString();
    }

    Code parse() {
        Code code = alternatives();
        require(position == regex.length(), "Unmatched closing ')'");
        return code;
    }

    private Code alternatives() {
        List<Code> choices = new ArrayList<>();
        int length = -2;
        do {
            Code sequence = new Code();
            while (hasMore() && peek() != '|' && peek() != ')') {
                sequence.add(quantified(atom()));
            }
            choices.add(sequence);
            length += sequence.length + 2;
        } while (skip("|"));
        Code code = new Code();
        for (Code choice : choices.subList(0, choices.size() - 1)) {
            code.add(Code.STAY_OR_JUMP, choice.length + 2).add(choice);
            code.add(Code.JUMP, length - code.length);
        }
        return code.add(choices.get(choices.size() - 1));
    }

    private Code quantified(Code body) {
        if (!hasMore() || "?*+{".indexOf(peek()) < 0) {
            return body;
        }
        int symbol = next();
        int least = symbol == '+' ? 1 : 0;
        int most = symbol == '?' ? 1 : UNBOUNDED;
        if (symbol == '{') {
            least = number(10, 1, 9);
            most = !skip(",") ? least : peek() == '}' ? UNBOUNDED : number(10, 1, 9);
            require(skip("}") && (most == UNBOUNDED || least <= most), "Illegal repetition");
        }
        boolean lazy = skip("?");
        if (!lazy && skip("+")) {
            return nested(Code.ATOMIC, repeated(nested(Code.ATOMIC, body), least, most, Code.STAY_OR_JUMP));
        }
        return repeated(body, least, most, lazy ? Code.JUMP_OR_STAY : Code.STAY_OR_JUMP);
    }

    private Code repeated(Code body, int least, int most, int choice) {
        Code code = new Code();
        for (int i = 0; i < least; i++) {
            code.add(body);
        }
        for (int left = most - least; left > 0; left--) {
            code.add(choice, left * (body.length + 1)).add(body);
        }
        if (most != UNBOUNDED) {
            return code;
        }
        if (body.length != 1 || body.words[0] > Code.SET) {
            int register = - ++loopCount;
            body = new Code().add(Code.SAVE, register).add(body).add(Code.SKIP_IF_STUCK, register);
        }
        return code.add(choice, body.length + 2).add(body).add(Code.JUMP, -body.length - 1);
    }

    private static Code nested(int operation, Code body) {
        return new Code().add(operation, body.length).add(body);
    }

    private Code atom() {
        int c = next();
        switch (c) {
            case '(':
                return group();
            case '[':
                return set(bracketed());
            case '.':
                return set(has(Pattern.DOTALL) ? any -> true : any -> !CharacterSets.endsLine(any));
            case '^':
            case '$':
                return new Code().add(Code.ANCHOR, has(Pattern.MULTILINE) ? c : c == '^' ? 'A' : 'Z');
            case '\\':
                return escape();
            default:
                require("?*+{".indexOf(c) < 0, "Dangling meta character");
                return character(c);
        }
    }

    private Code group() {
        int outerFlags = flags;
        int operation = skip("?=")
                ? Code.AHEAD
                : skip("?!")
                        ? Code.NOT_AHEAD
                        : skip("?<=")
                                ? Code.BEHIND
                                : skip("?<!") ? Code.NOT_BEHIND : skip("?>") ? Code.ATOMIC : Code.CAPTURE;
        Code code;
        if (operation != Code.CAPTURE) {
            code = nested(operation, alternatives());
        } else if (regex.startsWith("?<", position) || !skip("?")) {
            int register = REGISTERS_PER_GROUP * ++groupCount;
            require(!skip("?<") || groupsByName.put(nameUpTo('>'), groupCount) == null, "Duplicate group name");
            code = new Code().add(Code.SAVE, register + 2).add(alternatives()).add(Code.CAPTURE, register);
        } else {
            readFlags();
            if (skip(")")) {
                return new Code();
            }
            require(skip(":"), "Unknown inline modifier");
            code = alternatives();
        }
        require(skip(")"), "Unclosed group");
        flags = outerFlags;
        return code;
    }

    private void readFlags() {
        for (boolean on = true; FLAG_LETTERS.indexOf(peek()) >= 0; position++) {
            int bit = 1 << FLAG_LETTERS.indexOf(peek());
            on &= peek() != '-';
            flags = on ? flags | bit : flags & ~bit;
        }
    }

    private Code escape() {
        if ("AbBzZG".indexOf(peek()) >= 0) {
            return new Code().add(Code.ANCHOR, next());
        }
        if (skip("R")) {
            Code pair = new Code()
                    .add(Code.STAY_OR_JUMP, 4)
                    .add(Code.CHARACTER, '\r')
                    .add(Code.CHARACTER, '\n');
            return pair.add(Code.JUMP, 2).add(set(CharacterSets.named("v")));
        }
        if (skip("k<")) {
            Integer group = groupsByName.get(nameUpTo('>'));
            require(group != null, "Unknown group name");
            return reference(group);
        }
        if (peek() >= '1' && peek() <= '9') {
            int group = next() - '0';
            while (peek() >= '0' && peek() <= '9' && 10 * group + peek() - '0' <= groupCount) {
                group = 10 * group + next() - '0';
            }
            return reference(group);
        }
        IntPredicate named = namedSet();
        return named != null ? set(named) : character(escapedCharacter());
    }

    private Code reference(int group) {
        hasReferences = true;
        return new Code()
                .add(has(Pattern.CASE_INSENSITIVE) ? Code.SAME_LETTERS : Code.SAME_TEXT, REGISTERS_PER_GROUP * group);
    }

    /** After a backslash. Null if the escape is no set. */
    private IntPredicate namedSet() {
        if ("dDwWsShHvVpP".indexOf(peek()) < 0) {
            return null;
        }
        int letter = next();
        String name = (letter | 32) != 'p'
                ? String.valueOf((char) (letter | 32))
                : skip("{") ? nameUpTo('}') : String.valueOf((char) next());
        IntPredicate set = CharacterSets.named(name);
        require(set != null, "Unknown character property");
        set = (letter | 32) == 'p' ? inItsCases(set) : set;
        return letter < 'a' ? set.negate() : set;
    }

    private int escapedCharacter() {
        int c = next();
        if (c == '0') {
            return number(8, 1, peek() <= '3' ? 3 : 2);
        }
        if (c == 'x' && skip("{")) {
            int codePoint = number(16, 1, 6);
            require(skip("}"), "Unclosed hexadecimal escape");
            return codePoint;
        }
        if (c == 'x' || c == 'u') {
            char unit = (char) (c == 'x' ? number(16, 2, 2) : number(16, 4, 4));
            boolean paired =
                    Character.isHighSurrogate(unit) && regex.regionMatches(true, position, "\\ud", 0, 3) && skip("\\u");
            return paired ? Character.toCodePoint(unit, (char) number(16, 4, 4)) : unit;
        }
        if (c == 'c') {
            return next() ^ 64;
        }
        int control = "tnrfae".indexOf(c);
        require(control >= 0 || c >= 128 || !Character.isLetterOrDigit(c), "Illegal or unsupported escape sequence");
        return control >= 0 ? "\t\n\r\f\7\33".charAt(control) : c;
    }

    /** After the opening bracket. */
    private IntPredicate bracketed() {
        boolean negated = skip("^");
        IntPredicate set = union();
        while (skip("&&")) {
            set = set.and(union());
        }
        require(skip("]"), "Unclosed character class");
        return negated ? set.negate() : set;
    }

    private IntPredicate union() {
        List<IntPredicate> members = new ArrayList<>();
        do {
            members.add(member());
        } while (hasMore() && peek() != ']' && !regex.startsWith("&&", position));
        IntPredicate[] all = members.toArray(new IntPredicate[0]);
        return c -> {
            for (IntPredicate member : all) {
                if (member.test(c)) {
                    return true;
                }
            }
            return false;
        };
    }

    private IntPredicate member() {
        if (skip("[")) {
            return bracketed();
        }
        boolean escaped = skip("\\");
        IntPredicate named = escaped ? namedSet() : null;
        if (named != null) {
            return named;
        }
        int first = escaped ? escapedCharacter() : next();
        boolean isRange = !regex.startsWith("-]", position) && !regex.startsWith("-[", position) && skip("-");
        int last = !isRange ? first : skip("\\") ? escapedCharacter() : next();
        require(first <= last, "Illegal character range");
        return inItsCases(c -> c >= first && c <= last);
    }

    private IntPredicate inItsCases(IntPredicate set) {
        return has(Pattern.CASE_INSENSITIVE) ? CharacterSets.inAnyCase(set, has(Pattern.UNICODE_CASE)) : set;
    }

    private Code character(int wanted) {
        return has(Pattern.CASE_INSENSITIVE)
                ? set(inItsCases(c -> c == wanted))
                : new Code().add(Code.CHARACTER, wanted);
    }

    private Code set(IntPredicate set) {
        sets.add(set);
        return new Code().add(Code.SET, sets.size() - 1);
    }

    private String nameUpTo(char closing) {
        int end = regex.indexOf(closing, position);
        require(end > position, "Unclosed name");
        String name = regex.substring(position, end);
        position = end + 1;
        return name;
    }

    private int number(int radix, int leastDigits, int mostDigits) {
        int start = position;
        while (position - start < mostDigits && Character.digit(peek(), radix) >= 0) {
            position++;
        }
        require(position - start >= leastDigits, "Illegal number");
        return Integer.parseInt(regex.substring(start, position), radix);
    }

    /** Skips white space and comments first, where they are allowed. */
    private boolean hasMore() {
        for (boolean comment = false; has(Pattern.COMMENTS) && position < regex.length(); position++) {
            comment = peek() == '#' || (comment && !CharacterSets.endsLine(peek()));
            if (!comment && peek() != ' ' && (peek() < '\t' || peek() > '\r')) {
                break;
            }
        }
        return position < regex.length();
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private char peek() {
        return position < regex.length() ? regex.charAt(position) : 0;
    }

    private int next() {
        require(position < regex.length(), "Unexpected end");
        int c = Character.codePointAt(regex, position);
        position += Character.charCount(c);
        return c;
    }

    private boolean skip(String expected) {
        boolean found = regex.startsWith(expected, position);
        position += found ? expected.length() : 0;
        return found;
    }

    private void require(boolean valid, String problem) {
        if (!valid) {
            throw new PatternSyntaxException(problem, regex, position);
        }
    }
}
