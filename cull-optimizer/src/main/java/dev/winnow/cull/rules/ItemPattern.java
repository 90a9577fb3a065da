package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Classes or members, named with the wildcards of keep rules: {@code com.foo.**}, {@code com.foo.*.get*}, or a whole
 * class specification such as {@code class * extends com.foo.Base { <methods>; }}.
 */
public final class ItemPattern {
    private static final String SOURCE = "the pattern";

    /** Tried in turn until one matches. */
    private final List<Rule> readings;

    private ItemPattern(List<Rule> readings) {
        this.readings = readings;
    }

    /** @throws dev.winnow.cull.message.BadInputException on a syntax error */
    public static ItemPattern parse(String pattern) {
        String text = pattern.strip();
        int parenthesis = text.indexOf('(');
        String name = parenthesis < 0 ? text : text.substring(0, parenthesis);
        if (name.indexOf(' ') >= 0) {
            return new ItemPattern(List.of(rule(text)));
        }
        int dot = name.lastIndexOf('.');
        boolean canBeMember = dot > 0 && dot + 1 < name.length() && name.indexOf(',', dot) < 0;
        List<Rule> readings = new ArrayList<>();
        if (!canBeMember || parenthesis < 0 && !name.endsWith("init>")) {
            readings.add(rule("class " + text));
        }
        if (canBeMember) {
            String member = "*** " + text.substring(dot + 1);
            String lines = parenthesis < 0 ? member + "; " + member + "(...);" : member + ";";
            readings.add(rule("class " + name.substring(0, dot) + " { " + lines + " }"));
        }
        return new ItemPattern(readings);
    }

    private static Rule rule(String specification) {
        RuleScanner in = new RuleScanner(SOURCE, specification);
        PatternParser patterns = new PatternParser(in);
        ClassSpec spec = new SpecParser(in, patterns).classSpec();
        if (in.peek() != RuleScanner.END) {
            throw in.expected("the end of the pattern");
        }
        return new Rule(Rule.Kind.CHECK_DISCARD, 0, null, spec, patterns.captures(), Excerpt.since(in, 1, 0));
    }

    /** The matching classes by name or, if the pattern names members, those that these classes declare. */
    public List<Item> matches(ClassGraph graph) {
        ClassFinder finder = new ClassFinder(graph);
        AnnotationIndex annotations = new AnnotationIndex();
        Set<Item> found = new LinkedHashSet<>();
        for (int i = 0; i < readings.size() && found.isEmpty(); i++) {
            Rule rule = readings.get(i);
            for (ClassInfo type : new TreeSet<>(finder.candidates(rule.spec(), rule.captures()))) {
                Match match = Match.of(rule, rule.spec(), type, rule.captures(), annotations);
                if (match != null) {
                    found.addAll(match.items());
                }
            }
        }
        return List.copyOf(found);
    }
}
