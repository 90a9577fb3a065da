package dev.winnow.translate.link;

import static dev.winnow.symbols.CodeTokens.DIRECTIVE;
import static dev.winnow.symbols.CodeTokens.DIRECTIVE_END;
import static dev.winnow.symbols.CodeTokens.END;
import static dev.winnow.symbols.CodeTokens.LITERAL;
import static dev.winnow.symbols.CodeTokens.PASTE;
import static dev.winnow.symbols.CodeTokens.WORD;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.symbols.CodeTokens;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Makes a {@link NativeText}. It tells the role of a word from the tokens around it; a macro's body counts as code. */
final class TextReader {
    /** Stands for {@code ->} as the previous token. */
    private static final int ARROW = '.';

    /** One spelling. */
    private record Word(String text, WordKind kind) {}

    private static final Word NO_WORD = new Word("", WordKind.KEYWORD);

    /** A name whose role is settled by the token after its parenthesis closes. */
    private record OpenCall(
            Occurrence name, WordKind kind, int depth, boolean followsType, boolean passesThreadState) {}

    private final NativeText text = new NativeText();
    private final Path file;
    private final CodeTokens tokens;
    private final List<Word> words = new ArrayList<>();
    private final ArrayDeque<OpenCall> openCalls = new ArrayDeque<>();
    private ConditionalGroup group = ConditionalGroup.ALWAYS;
    private int depth;

    /** A bit for each open bracket, the innermost lowest: set for a parenthesis, clear for a brace. */
    private long brackets;

    /** The depth outside the outermost open use of what may be a macro; negative if there is none. */
    private int macroDepth = -1;

    private int token = ';';
    private Word word = NO_WORD;
    private int previous;

    /** The last word before the token. */
    private Word previousWord = NO_WORD;

    private TextReader(Path file, CodeTokens tokens) {
        this.file = file;
        this.tokens = tokens;
    }

    static NativeText read(Path file, CodeTokens tokens) {
        TextReader reader = new TextReader(file, tokens);
        while (reader.token != END) {
            reader.step();
        }
        return reader.text;
    }

    /** Consumes at least one token. */
    private void step() {
        int kind = token;
        if (kind == WORD) {
            readWord();
            return;
        }
        if (kind == PASTE && previous == WORD) {
            text.pastedStarts.add(previousWord.text);
        }
        advance();
        if (kind == '(') {
            openParenthesis();
        } else if (kind == '{') {
            brackets <<= 1;
        } else if (kind == '}') {
            brackets >>>= 1;
        } else if (kind == ')') {
            depth--;
            brackets >>>= 1;
            macroDepth = depth <= macroDepth ? -1 : macroDepth;
            closeCall();
        }
    }

    private void openParenthesis() {
        depth++;
        brackets = brackets << 1 | 1;
    }

    private void readWord() {
        Word name = word;
        int before = previous;
        boolean isRuntimeMember =
                before == ARROW && (previousWord.kind == WordKind.THREAD_STATE || name.text.startsWith("java_"));
        boolean followsType = before == '*'
                || before == '>'
                || before == WORD
                        && previousWord.kind != WordKind.KEYWORD
                        && previousWord.kind != WordKind.THREAD_STATE_ARGUMENT;
        int line = tokens.line();
        ConditionalGroup where = group;
        advance();
        if (before == PASTE || token == PASTE || name.kind == WordKind.KEYWORD) {
            return;
        }
        if (token == '(') {
            readCall(name, new Occurrence(name.text, file, line, where), followsType, before == ARROW);
            return;
        }
        if (name.kind == WordKind.METHOD_NAME) {
            text.methodDefinitions.add(new Occurrence(name.text, file, line, where));
        }
        if (mayBeDeclarator(before, followsType)) {
            text.declared.add(name.text);
        } else if (isRuntimeMember
                || name.kind == WordKind.RUNTIME_NAME
                || name.kind == WordKind.THREAD_STATE_ARGUMENT) {
            text.runtimeUses.add(new Occurrence(name.text, file, line, where));
        }
    }

    /** Of a variable, a parameter, a type, a block, a label or an enumerator, or in a macro that may declare one. */
    private boolean mayBeDeclarator(int before, boolean followsType) {
        if (followsType || before == '^' || before == '}' || token == ':' && before == ';') {
            return token == WORD ? word.text.startsWith("__") || isCapitals(word.text) : token != '*';
        }
        boolean isListed = token == ',' || token == '=' || token == '}' || token == ';' || token == '[';
        return (before == '{' || before == ',') && (brackets & 1) == 0 && isListed
                || macroDepth >= 0 && (before == '(' || before == ',') && (token == ',' || token == ')');
    }

    private void readCall(Word name, Occurrence occurrence, boolean followsType, boolean isMember) {
        if (macroDepth < 0 && isCapitals(name.text)) {
            macroDepth = depth;
        }
        advance();
        WordKind first = token == WORD ? word.kind : WordKind.OTHER;
        boolean passesThreadState = first == WordKind.THREAD_STATE || first == WordKind.THREAD_STATE_ARGUMENT;
        if (name.kind != WordKind.OTHER) {
            openCalls.push(new OpenCall(occurrence, name.kind, depth, followsType, passesThreadState));
        }
        openParenthesis();
        if (followsType) {
            text.declared.add(name.text);
            if (isSetter(name.text) && token == WORD && isJavaType(word.text)) {
                text.shortSetters.add(occurrence);
            }
        } else if (name.kind == WordKind.RUNTIME_NAME || name.kind == WordKind.RUNTIME_FUNCTION && !isMember) {
            text.runtimeUses.add(occurrence);
        } else if (name.kind == WordKind.OTHER && passesThreadState && !isMember) {
            readWord();
            if (first == WordKind.THREAD_STATE_ARGUMENT || token == ',' || token == ')' || previous == '(') {
                text.runtimeUses.add(occurrence);
            }
        }
    }

    private static boolean isCapitals(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (Character.isLowerCase(name.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSetter(String name) {
        return name.startsWith(Mangler.SET_FIELD) || name.startsWith(Mangler.SET_STATIC);
    }

    private static boolean isJavaType(String name) {
        return name.startsWith("JAVA_");
    }

    private void closeCall() {
        OpenCall call = openCalls.peek();
        if (call == null || call.depth != depth) {
            return;
        }
        openCalls.pop();
        if (call.kind != WordKind.METHOD_NAME) {
            if (token == '{') {
                text.declared.add(call.name.name());
            }
        } else if (token == '{' || call.followsType && (token == WORD || token == DIRECTIVE_END)) {
            text.methodDefinitions.add(call.name);
        } else if (!call.followsType || token != ';') {
            text.methodCalls.add(new NativeText.MethodCall(call.name, call.passesThreadState));
        }
    }

    /** Moves to the next token that may be compiled. */
    private void advance() {
        previous = token == '>' && previous == '-' ? ARROW : token;
        previousWord = word;
        token = tokens.next();
        while (token == DIRECTIVE || token != END && group.isNeverCompiled()) {
            if (token == DIRECTIVE) {
                readDirective();
            }
            token = tokens.next();
        }
        if (token == WORD) {
            word = lastWord();
        }
    }

    private Word lastWord() {
        while (words.size() <= tokens.word()) {
            String spelling = tokens.spelling(words.size());
            words.add(new Word(spelling, WordKind.of(spelling)));
        }
        return words.get(tokens.word());
    }

    /** Leaves the rest of a definition to be read as code. */
    private void readDirective() {
        int next = tokens.next();
        String directive = next == WORD ? lastWord().text : "";
        List<String> operands = new ArrayList<>();
        while (next != DIRECTIVE_END && (next = tokens.next()) != DIRECTIVE_END) {
            if (next == WORD) {
                // A macro that is tested for may come from the build's settings.
                text.declared.add(lastWord().text);
                if (directive.equals("define")) {
                    text.macros.add(new Occurrence(lastWord().text, file, tokens.line(), group));
                    previous = ';';
                    macroDepth = depth;
                    return;
                }
            } else if (next == LITERAL && (directive.equals("include") || directive.equals("import"))) {
                text.includes.add(new Occurrence(tokens.literal(), file, tokens.line(), group));
            }
            operands.add(next == WORD ? lastWord().text : next > 0 ? String.valueOf((char) next) : "\"");
        }
        group = group.after(directive, operands);
        text.groups.add(group.parent());
        text.groups.add(group);
    }
}
