package dev.winnow.cull.testing;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.InputException;
import dev.winnow.cull.Program;
import dev.winnow.cull.explain.ItemNames;
import dev.winnow.cull.explain.Why;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.report.Baseline;
import dev.winnow.cull.report.Counts;
import dev.winnow.cull.report.DiffText;
import dev.winnow.cull.report.Gate;
import dev.winnow.cull.report.Report;
import dev.winnow.cull.report.Tolerance;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Assertions about a cull, for any test framework. A failure is an {@link AssertionError} that says why the item is
 * kept or removed.
 *
 * <pre>{@code
 * assertThatCull(program).removesMethods(17_582).keeps("com.shop.Camera.onShot").removes("com.shop.debug.**");
 * }</pre>
 *
 * <p>A name is what {@code winnow why} takes: a class, a member or a ProGuard pattern. One that names nothing is an
 * {@link InputException}, so that a test cannot pass on a typo.
 */
public final class CullAssertions {
    private static final int ITEMS_EXPLAINED = 10;

    private final Analysis analysis;

    private CullAssertions(Analysis analysis) {
        this.analysis = analysis;
    }

    /** Culls the program, and writes nothing. */
    public static CullAssertions assertThatCull(Program program) {
        return new CullAssertions(Analysis.of(program));
    }

    public static CullAssertions assertThatCull(Analysis analysis) {
        return new CullAssertions(analysis);
    }

    /** Exactly so many of the inputs' methods are removed. */
    public CullAssertions removesMethods(int count) {
        return checkRemovedMethods(count, count, "");
    }

    public CullAssertions removesAtLeastMethods(int count) {
        return checkRemovedMethods(count, Integer.MAX_VALUE, "at least ");
    }

    /** Everything that the names stand for is kept, methods with their bodies. */
    public CullAssertions keeps(String... names) {
        return check(names, true);
    }

    /** Everything that the names stand for is removed. Of a method, a declaration that cannot run may stay. */
    public CullAssertions removes(String... names) {
        return check(names, false);
    }

    /** No more classes, methods or fields are kept than in a stored report. A failure says what caused the growth. */
    public CullAssertions keepsNoMoreThan(Path baseline) {
        Gate gate = InputException.around(() -> new Gate(Baseline.read(baseline), Report.of(analysis)));
        if (!gate.grewBeyond(Tolerance.NONE).isEmpty()) {
            throw new AssertionError("more is kept than in " + baseline + "\n" + DiffText.of(gate, false, false));
        }
        return this;
    }

    private CullAssertions checkRemovedMethods(int least, int most, String qualifier) {
        Counts methods = InputException.around(() -> Counts.methods(analysis.reachability()));
        if (methods.removed() < least || methods.removed() > most) {
            throw new AssertionError(
                    "expected " + qualifier + Wording.count(least, "method") + " to be removed, but it is "
                            + Wording.number(methods.removed()) + " of " + Wording.number(methods.total()));
        }
        return this;
    }

    private CullAssertions check(String[] names, boolean expectKept) {
        for (String name : names) {
            List<Item> wrong = new ArrayList<>(InputException.around(() -> ItemNames.find(analysis.graph(), name)));
            wrong.removeIf(item -> isKept(item) == expectKept);
            if (!wrong.isEmpty()) {
                throw new AssertionError("expected " + name + " to be " + (expectKept ? "kept" : "removed") + ", but\n"
                        + new Why(analysis).explain(wrong, ITEMS_EXPLAINED));
            }
        }
        return this;
    }

    private boolean isKept(Item item) {
        if (item.owner().isOpaque()) {
            return true;
        }
        return item instanceof MethodInfo method && method.hasBody()
                ? analysis.reachability().isLive(method)
                : analysis.reachability().isKept(item);
    }
}
