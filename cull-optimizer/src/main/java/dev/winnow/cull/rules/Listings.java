package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reachability;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The texts of {@code -printusage}, {@code -printseeds} and {@code -printconfiguration}, in ProGuard's formats. */
final class Listings {
    private Listings() {}

    /** What was removed: a class's bare name, or a kept class's name with a colon and the members that it lost. */
    static String usage(Reachability reachability) {
        StringBuilder text = new StringBuilder();
        for (ClassInfo type : reachability.graph().inputClasses()) {
            if (!reachability.isKept(type)) {
                text.append(type).append('\n');
                continue;
            }
            String heading = type + ":\n";
            for (Member member : type.members()) {
                if (!survives(member, reachability)) {
                    text.append(heading)
                            .append("    ")
                            .append(lineRange(member))
                            .append(flags(member));
                    text.append(declaration(member)).append('\n');
                    heading = "";
                }
            }
        }
        return text.toString();
    }

    /** Whether the output has the item. A kept class has all its instance fields. */
    static boolean survives(Item item, Reachability reachability) {
        return reachability.isKept(item instanceof FieldInfo field && !field.isStatic() ? field.owner() : item);
    }

    /** What the keep options match, whether or not it stays; for a guarded option, where its condition came to hold. */
    static String seeds(RuleMatches matches, Reachability reachability) {
        Set<Item> seeds = new HashSet<>();
        for (RuleMatches.Matched matched : matches.all()) {
            Rule rule = matched.rule();
            Set<Captures> fired = new HashSet<>();
            for (Match match : rule.isKeepOption() ? matched.matches() : List.<Match>of()) {
                if (rule.condition() == null) {
                    addSeeds(match, matches, seeds);
                } else if (match.type().isOpaque() || reachability.isKept(match.type())) {
                    for (Condition condition : matches.conditions(match)) {
                        boolean holds = condition
                                .awaited(item -> item.owner().isOpaque() || reachability.isKept(item))
                                .isEmpty();
                        if (holds && fired.add(condition.outcome())) {
                            matches.consequences(condition).forEach(guarded -> addSeeds(guarded, matches, seeds));
                        }
                    }
                }
            }
        }
        StringBuilder text = new StringBuilder();
        for (ClassInfo type : reachability.graph().inputClasses()) {
            text.append(seeds.contains(type) ? type + "\n" : "");
            for (Member member : type.members()) {
                text.append(seeds.contains(member) ? type + ": " + declaration(member) + "\n" : "");
            }
        }
        return text.toString();
    }

    private static void addSeeds(Match match, RuleMatches matches, Set<Item> seeds) {
        if (match.rule().kind() != Rule.Kind.KEEP_MEMBERS) {
            seeds.add(match.type());
        }
        for (Member member : match.members()) {
            // ProGuard does not list what a class inherits from an interface.
            if (member.owner().isInterface() && member.owner() != match.type()) {
                continue;
            }
            seeds.add(member);
            if (match.rule().has(Rule.INCLUDES_DESCRIPTOR_CLASSES)) {
                seeds.addAll(Match.descriptorClasses(member, matches.graph()));
            }
        }
    }

    /** Every option that counted, one a line, under the name of its file. */
    static String configuration(KeepRules rules) {
        StringBuilder text = new StringBuilder();
        String file = "";
        for (Excerpt statement : rules.statements) {
            if (!statement.source().file().equals(file)) {
                file = statement.source().file();
                text.append("# ").append(file.replaceAll("[\r\n]", " ")).append('\n');
            }
            text.append(statement.text()).append('\n');
        }
        return text.toString();
    }

    private static String declaration(Member member) {
        if (member instanceof MethodInfo method && method.isConstructor()) {
            String owner = method.owner().name();
            return owner.substring(owner.lastIndexOf('/') + 1) + parameters(method);
        }
        return declaration(member, "");
    }

    /** Such as {@code void add(int,java.lang.String)}, with the qualifier before the name. */
    static String declaration(Member member, String qualifier) {
        Type type = Type.getType(member.descriptor());
        return member instanceof MethodInfo method
                ? type.getReturnType().getClassName() + " " + qualifier + method.name() + parameters(method)
                : type.getClassName() + " " + qualifier + member.name();
    }

    private static String parameters(MethodInfo method) {
        StringJoiner parameters = new StringJoiner(",", "(", ")");
        for (Type parameter : Type.getArgumentTypes(method.descriptor())) {
            parameters.add(parameter.getClassName());
        }
        return parameters.toString();
    }

    private static String flags(Member member) {
        boolean isMethod = member instanceof MethodInfo;
        int plain = isMethod ? Modifier.methodModifiers() : Modifier.fieldModifiers();
        int late = Opcodes.ACC_NATIVE | Opcodes.ACC_ABSTRACT | Opcodes.ACC_STRICT;
        String flags = Modifier.toString(member.access() & plain & ~late)
                + (isMethod && member.has(Opcodes.ACC_BRIDGE) ? " bridge" : "")
                + (isMethod && member.has(Opcodes.ACC_VARARGS) ? " varargs" : "")
                + (member.has(plain & late) ? " " + Modifier.toString(member.access() & plain & late) : "")
                + (member.has(Opcodes.ACC_SYNTHETIC) ? " synthetic" : "");
        return flags.isEmpty() ? "" : flags.strip() + " ";
    }

    /** {@code first:last:} for a method that has line numbers . */
    private static String lineRange(Member member) {
        Code code = member.attributes().code();
        IntSummaryStatistics lines =
                code == null ? new IntSummaryStatistics() : code.lines().summaryStatistics();
        return lines.getCount() == 0 ? "" : lines.getMin() + ":" + lines.getMax() + ":";
    }
}
