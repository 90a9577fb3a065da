package dev.winnow.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What one C-family file defines and calls, among the names that could be mangled Java methods. Unlike the scan that
 * decides what to keep, it reads the text as a compiler would: comments, strings and branches that are never compiled
 * do not count. It expands no macro, and errs towards a name being defined.
 */
final class NativeText {
    private static final Set<String> WORDS_BEFORE_A_CALL = Set.of("return", "else", "do");

    enum Role {
        /** Or any use that a macro could turn into a definition. */
        DEFINITION,
        DECLARATION,
        CALL
    }

    /** One occurrence of a name. Its role is settled when the token after its argument list has been read. */
    static final class Mention {
        final String name;
        final int line;
        final ConditionalGroup branch;
        Role role = Role.DEFINITION;
        boolean passesThreadState;
        private boolean followsType;
        private int depth;

        private Mention(String name, int line, ConditionalGroup branch) {
            this.name = name;
            this.line = line;
            this.branch = branch;
        }
    }

    record Macro(String name, ConditionalGroup branch) {}

    final List<Mention> mentions = new ArrayList<>();
    final List<Macro> macros = new ArrayList<>();
    final Set<ConditionalGroup> branches = new LinkedHashSet<>();

    /** The words that macros paste something onto. */
    final List<String> pastedStarts = new ArrayList<>();

    private final Tokens tokens;
    private final ArrayDeque<Mention> openArgumentLists = new ArrayDeque<>();
    private ConditionalGroup branch = ConditionalGroup.ALWAYS;
    private int depth;

    private NativeText(byte[] text) {
        tokens = new Tokens(text);
    }

    static NativeText read(byte[] text) {
        NativeText result = new NativeText(text);
        result.advance();
        while (result.tokens.kind() != Tokens.END) {
            result.step();
        }
        return result;
    }

    /** Consumes at least one token. */
    private void step() {
        int kind = tokens.kind();
        if (kind == Tokens.WORD && tokens.hasInnerDoubleUnderscore()) {
            readMention();
            return;
        }
        if (kind == Tokens.PASTE && tokens.previousKind() == Tokens.WORD) {
            pastedStarts.add(tokens.previousText());
        }
        advance();
        if (kind == '(') {
            depth++;
        } else if (kind == ')') {
            depth--;
            closeArgumentList();
        }
    }

    private void readMention() {
        Mention mention = new Mention(tokens.text(), tokens.line(), branch);
        int before = tokens.previousKind();
        mention.followsType =
                before == '*' || (before == Tokens.WORD && !WORDS_BEFORE_A_CALL.contains(tokens.previousText()));
        advance();
        if (before == Tokens.PASTE || tokens.kind() == Tokens.PASTE) {
            return;
        }
        mentions.add(mention);
        if (tokens.kind() == '(') {
            advance();
            mention.role = Role.CALL;
            mention.passesThreadState = tokens.kind() == Tokens.WORD && isThreadState(tokens.text());
            mention.depth = depth++;
            openArgumentLists.push(mention);
        }
    }

    private void closeArgumentList() {
        Mention mention = openArgumentLists.peek();
        if (mention == null || mention.depth != depth) {
            return;
        }
        openArgumentLists.pop();
        if (tokens.kind() == '{' || (mention.followsType && tokens.kind() == Tokens.WORD)) {
            mention.role = Role.DEFINITION;
        } else if (mention.followsType && tokens.kind() == ';') {
            mention.role = Role.DECLARATION;
        }
    }

    private static boolean isThreadState(String word) {
        return word.equals("threadStateData") || word.equals("getThreadLocalData") || word.startsWith("CN1_THREAD_");
    }

    /** Moves to the next token that may be compiled. A macro's body counts as code. */
    private void advance() {
        tokens.next();
        while (tokens.kind() != Tokens.END && (tokens.kind() == Tokens.DIRECTIVE || branch.isNeverCompiled())) {
            if (tokens.kind() == Tokens.DIRECTIVE) {
                readDirective();
            }
            tokens.next();
        }
    }

    private void readDirective() {
        String directive = tokens.wordOnLine();
        if (directive.equals("define")) {
            macros.add(new Macro(tokens.wordOnLine(), branch));
        } else {
            branch = branch.after(directive, tokens.restOfLine());
            branches.add(branch);
        }
    }
}
