package dev.winnow.cull.rules;

import dev.winnow.cull.message.Suggestions;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one option, and adds what it says to the rules. */
final class RuleParser {
    private final RuleScanner in;
    private final KeepRules rules;

    /** Null for shipped rules, which can keep code but never name a file or change the run in another way. */
    private final @Nullable RuleFiles files;

    private final int line;
    private final int start;

    private RuleParser(RuleScanner in, KeepRules rules, @Nullable RuleFiles files) {
        this.in = in;
        this.rules = rules;
        this.files = files;
        line = in.line();
        start = in.offset();
    }

    static void readUsers(RuleFiles files, KeepRules rules) {
        while (files.hasOption()) {
            new RuleParser(files.scanner(), rules, files).option();
        }
    }

    static void readShipped(RuleScanner in, KeepRules rules) {
        // The folders of rules may hold a licence or a note as well.
        if (!in.file().endsWith(".pro") && !in.startsWithOption()) {
            return;
        }
        while (in.peek() != RuleScanner.END) {
            new RuleParser(in, rules, null).option();
        }
    }

    private void option() {
        String word = in.accept('@') ? "-include" : in.option();
        String name = OptionNames.fullName(word);
        if (name == null) {
            unknown(word);
            return;
        }
        switch (name) {
            case "-if" -> conditionalKeep();
            case "-keep",
                    "-keepclassmembers",
                    "-keepclasseswithmembers",
                    "-keepnames",
                    "-keepclassmembernames",
                    "-keepclasseswithmembernames",
                    "-keepcode" -> keep(name, null, patterns());
            case "-assumevalues", "-assumenosideeffects" -> usersRule(Rule.Kind.ASSUME);
            case "-checkdiscard" -> usersRule(Rule.Kind.CHECK_DISCARD);
            case "-whyareyoukeeping" -> usersRule(Rule.Kind.EXPLAIN);
            case "-dontwarn" -> classFilter(rules.silenced);
            case "-dontguess", "-dontloadservice" -> {
                if (files == null) {
                    skipShipped("rules among the resources cannot use " + name);
                } else {
                    classFilter(name.equals("-dontguess") ? rules.unguessed : rules.unloadedServices);
                }
            }
            case "-adaptclassstrings" -> classFilter(rules.withClassStrings);
            case "-include",
                    "-basedirectory",
                    "-injars",
                    "-outjars",
                    "-libraryjars",
                    "-printusage",
                    "-printseeds",
                    "-printconfiguration",
                    "-dontshrink" -> {
                if (files == null) {
                    skipShipped("rules among the resources cannot use " + name);
                } else {
                    usersOption(name, files);
                }
            }
            default -> {
                if (files == null) {
                    in.skipOption();
                } else {
                    ignoreArgument(name);
                    rules.optimizes = rules.optimizes && !name.equals("-dontoptimize");
                    rules.statements.add(excerpt());
                }
            }
        }
    }

    private Excerpt excerpt() {
        return Excerpt.since(in, line, start);
    }

    /** A jar may have been written for a newer tool, and its user cannot mend it. */
    private void unknown(String word) {
        if (!word.startsWith("-")) {
            throw in.error("expected an option, such as -keep");
        }
        if (files != null) {
            throw in.error("unknown option " + word + Suggestions.didYouMean(word, OptionNames.NAMES));
        }
        skipShipped("unknown option " + word);
    }

    private void skipShipped(String reason) {
        in.skipOption();
        rules.warnings.add(excerpt().place() + ": " + reason + "; it is ignored");
    }

    /** Of the two tools only R8 reads the rules in a jar, so they were written for it. */
    private PatternParser patterns() {
        return new PatternParser(in, files == null);
    }

    private void conditionalKeep() {
        PatternParser patterns = patterns();
        ClassSpec condition = new SpecParser(in, patterns).classSpec();
        String expected = "a keep option after the -if";
        if (in.peek() != '-') {
            throw in.expected(expected);
        }
        keep(String.valueOf(OptionNames.fullName(in.option())), condition, patterns);
    }

    private void keep(String name, @Nullable ClassSpec condition, PatternParser patterns) {
        Rule.Kind kind =
                switch (name) {
                    case "-keep", "-keepnames" -> Rule.Kind.KEEP;
                    case "-keepclassmembers", "-keepclassmembernames", "-keepcode" -> Rule.Kind.KEEP_MEMBERS;
                    case "-keepclasseswithmembers", "-keepclasseswithmembernames" -> Rule.Kind.KEEP_WITH_MEMBERS;
                    default -> throw in.error("expected a keep option after the -if");
                };
        int options = name.endsWith("names") || name.equals("-keepcode") ? Rule.ALLOWS_SHRINKING : 0;
        while (in.accept(',') && !SpecParser.startsWith(in.peekWord())) {
            options |= modifier(in.word("a modifier, such as allowshrinking", '@'));
        }
        int referencesBefore = patterns.references();
        ClassSpec spec = new SpecParser(in, patterns).classSpec();
        options |= patterns.references() > referencesBefore ? Rule.REPEATS_WILDCARDS : 0;
        options |= files == null ? Rule.SHIPPED : 0;
        add(new Rule(kind, options, condition, spec, patterns.captures(), excerpt()));
    }

    private int modifier(String word) {
        String name = OptionNames.fullModifier(word);
        if (name == null && files != null) {
            throw in.error("unknown modifier " + word);
        }
        return switch (String.valueOf(name)) {
            case "allowshrinking" -> Rule.ALLOWS_SHRINKING;
            case "allowoptimization" -> Rule.ALLOWS_OPTIMIZATION;
            case "includedescriptorclasses" -> Rule.INCLUDES_DESCRIPTOR_CLASSES;
            case "exactly" -> Rule.EXACTLY;
            case "declarations" -> Rule.DECLARATIONS;
            default -> 0;
        };
    }

    /** Dependencies ship these for the optimisers, so they are passed over in silence. */
    private void usersRule(Rule.Kind kind) {
        if (files == null) {
            in.skipOption();
            return;
        }
        PatternParser patterns = new PatternParser(in);
        ClassSpec spec = new SpecParser(in, patterns).classSpec();
        add(new Rule(kind, 0, null, spec, patterns.captures(), excerpt()));
    }

    private void add(Rule rule) {
        if (!rule.isKeepOption()
                || rules.keepOptions.add(rule.options() + rule.excerpt().text())) {
            rules.rules.add(rule);
        }
        rules.statements.add(rule.excerpt());
    }

    private void classFilter(List<KeepRules.ClassFilter> filters) {
        PatternParser patterns = patterns();
        NameFilter filter = in.atEndOfOption() ? null : patterns.classFilter();
        filters.add(new KeepRules.ClassFilter(filter, patterns.captures(), excerpt()));
        rules.statements.add(excerpt());
    }

    private void usersOption(String name, RuleFiles from) {
        switch (name) {
            case "-include" -> from.include(from.resolve(in.path()));
            case "-basedirectory" -> from.setBase(from.resolve(in.path()));
            case "-injars", "-outjars", "-libraryjars" -> {
                do {
                    jar(name, from);
                } while (in.accept(File.pathSeparatorChar) || in.accept(';'));
            }
            case "-dontshrink" -> {
                rules.shrinks = false;
                rules.statements.add(excerpt());
            }
            default -> {
                Path file = in.atEndOfOption() ? null : from.resolve(in.path());
                rules.prints.add(new KeepRules.Print(name, file));
                addResolved(name, file, "");
            }
        }
    }

    private void jar(String option, RuleFiles from) {
        Path path = from.resolve(in.path());
        List<@Nullable NameFilter> filters = new ArrayList<>();
        int filterStart = in.offset();
        if (in.accept('(')) {
            do {
                filters.add(in.peek() == ';' || in.peek() == ')' ? null : new PatternParser(in).fileFilter());
            } while (in.accept(';'));
            in.expect(')');
        }
        NameFilter ofFiles = filters.isEmpty() ? null : filters.get(filters.size() - 1);
        NameFilter ofJars = filters.size() < 2 ? null : filters.get(filters.size() - 2);
        rules.jars.add(new JarFlow.Entry(option, path, ofJars, ofFiles));
        addResolved(option, path, filters.isEmpty() ? "" : in.excerpt(filterStart, in.endOfLastWord()));
    }

    /** The merged configuration spells paths in full, so that it means the same wherever it is written. */
    private void addResolved(String option, @Nullable Path file, String filter) {
        String path = file == null ? "" : file.toAbsolutePath().toString();
        char quote = path.indexOf('\'') < 0 ? '\'' : '"';
        String text = file == null ? option : option + " " + quote + path + quote + filter;
        rules.statements.add(new Excerpt(new RuleScanner(in.file(), text), line, 0, text.length()));
    }

    private void ignoreArgument(String name) {
        OptionNames.Argument argument = OptionNames.ignoredArgument(name);
        if (argument == OptionNames.Argument.WORD || argument == OptionNames.Argument.LEVEL_AND_OPTIONAL_CLASS_SPEC) {
            if (in.atEndOfOption()) {
                throw in.expected("an argument for " + name);
            }
            in.word("an argument", RuleScanner.END);
        }
        // An @ on a later line starts an include.
        boolean goesOn = !in.atEndOfOption() || in.peek() == '@' && in.line() == line;
        if (argument == OptionNames.Argument.CLASS_SPEC
                || argument == OptionNames.Argument.LEVEL_AND_OPTIONAL_CLASS_SPEC && goesOn) {
            new SpecParser(in, new PatternParser(in)).classSpec();
        } else if (argument == OptionNames.Argument.OPTIONAL_WORD && !in.atEndOfOption()) {
            in.word("an argument", RuleScanner.END);
        } else if (argument == OptionNames.Argument.OPTIONAL_FILTER && !in.atEndOfOption()) {
            new PatternParser(in).fileFilter();
        }
    }
}
