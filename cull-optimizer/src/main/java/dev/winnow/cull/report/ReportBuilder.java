package dev.winnow.cull.report;

import dev.winnow.cull.explain.Findings;
import dev.winnow.cull.explain.MissingCode;
import dev.winnow.cull.explain.Places;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Descriptors;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.UnresolvedSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the report of an analysis. */
final class ReportBuilder {
    private final Findings findings;
    private final Reachability reachability;
    /** For each mark, the nearest live input method or root among its first reasons. */
    private final String[] keepers;
    /** For each mark, the keeper of the marks that it leads to. */
    private final String[] keepersBelow;

    private final List<Entry> entries = new ArrayList<>();

    private ReportBuilder(Findings findings) {
        this.findings = findings;
        this.reachability = findings.reachability();
        this.keepers = new String[reachability.marks().size()];
        this.keepersBelow = new String[keepers.length];
        Places places = findings.places();
        for (Mark mark : reachability.marks()) {
            String keeper = mark.reason() instanceof Reason.Root root
                    ? places.of(root)
                    : keepersBelow[cause(mark).id()];
            keepers[mark.id()] = keeper;
            keepersBelow[mark.id()] =
                    mark.kind() == Mark.Kind.LIVE && mark.item().isInput() ? name(mark.item()) : keeper;
        }
    }

    static Report build(Findings findings) {
        ReportBuilder builder = new ReportBuilder(findings);
        for (ClassInfo type : findings.reachability().graph().inputClasses()) {
            builder.addClass(type);
        }
        MissingCode missing = findings.missingCode();
        String library = findings.reachability().graph().libraryDescription();
        return new Report(
                findings.reachability().graph().platform().name(),
                library.isEmpty() ? "the inputs" : library,
                Counts.classes(findings.reachability()),
                Counts.methods(findings.reachability()),
                Counts.fields(findings.reachability()),
                missing(missing, true),
                missing(missing, false),
                builder.reflectionSites(),
                Keepers.of(findings),
                builder.entries);
    }

    /** A call on an object that the report has no entry for, such as a lambda, is put down to who made the object. */
    private static Mark cause(Mark mark) {
        if (mark.reason() instanceof Reason.Dispatched dispatched) {
            return dispatched.allocation().item().isInput() ? dispatched.call() : dispatched.allocation();
        }
        return mark.reason() instanceof Reason.UsedBy use ? use.user() : ((Reason.ImpliedBy) mark.reason()).cause();
    }

    private static String name(Item item) {
        return item instanceof Member member
                ? Descriptors.fullName(member.owner(), member.name(), member.descriptor())
                : item.toString();
    }

    private void addClass(ClassInfo type) {
        Mark kept = reachability.mark(type, Mark.Kind.KEPT);
        Mark instantiated = reachability.mark(type, Mark.Kind.INSTANTIATED);
        entries.add(new Entry(
                Kind.CLASS,
                name(type),
                kept == null ? Entry.State.REMOVED : Entry.State.KEPT,
                kept == null ? null : keepers[kept.id()],
                null,
                instantiated == null ? null : keepers[instantiated.id()]));
        addMembers(Kind.FIELD, type.fields());
        addMembers(Kind.METHOD, type.methods());
    }

    private void addMembers(Kind kind, List<? extends Member> members) {
        Map<String, Entry> sorted = new TreeMap<>();
        for (Member member : members) {
            if (member.isInput()) {
                Entry entry = entry(kind, member);
                sorted.put(entry.name(), entry);
            }
        }
        entries.addAll(sorted.values());
    }

    private Entry entry(Kind kind, Member member) {
        Mark live = reachability.mark(member, Mark.Kind.LIVE);
        Mark mark = live != null ? live : reachability.mark(member, Mark.Kind.KEPT);
        if (mark == null) {
            return new Entry(kind, name(member), Entry.State.REMOVED, null, null, null);
        }
        boolean lostBody = live == null && member instanceof MethodInfo method && method.hasBody();
        String on = mark.reason() instanceof Reason.Dispatched dispatched
                        && dispatched.allocation().item().isInput()
                ? name(dispatched.allocation().item())
                : null;
        String name = live != null ? keepersBelow[live.id()] : name(member);
        return new Entry(kind, name, lostBody ? Entry.State.DECLARED : Entry.State.KEPT, keepers[mark.id()], on, null);
    }

    private static List<Report.Missing> missing(MissingCode code, boolean classes) {
        List<Report.Missing> missing = new ArrayList<>();
        for (MissingCode.Gap gap : code.gaps()) {
            if (gap.isClass() == classes) {
                missing.add(new Report.Missing(
                        gap.name(),
                        gap.need(),
                        gap.users().stream().map(ReportBuilder::name).toList()));
            }
        }
        return missing;
    }

    private List<Report.ReflectionSite> reflectionSites() {
        List<Report.ReflectionSite> sites = new ArrayList<>();
        for (UnresolvedSite site : findings.unresolvedReflection()) {
            String location = Places.inSource(site.method().owner(), site.line());
            sites.add(new Report.ReflectionSite(
                    name(site.method()), location, site.call(), site.unknown(), site.guesses()));
        }
        return sites;
    }
}
