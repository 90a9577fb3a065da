package dev.winnow.cull.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.message.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportDiffTest {
    private static final Entry MAIN = kept("main()", "the main method");

    private static Entry kept(String name, String by) {
        return new Entry(Kind.METHOD, name, Entry.State.KEPT, by, null, null);
    }

    private static Entry removed(String name) {
        return new Entry(Kind.METHOD, name, Entry.State.REMOVED, null, null, null);
    }

    private static Report report(String library, List<Entry> entries) {
        int kept = (int) entries.stream().filter(Entry::isKept).count();
        Counts none = new Counts(0, 0);
        return new Report(
                "jvm",
                library,
                none,
                new Counts(entries.size(), kept),
                none,
                List.of(),
                List.of(),
                List.of(),
                null,
                entries);
    }

    private static Gate diff(List<Entry> before, List<Entry> after) {
        return new Gate(report("JDK 17", before), report("JDK 17", after));
    }

    @Test
    void growthIsGroupedUnderTheRootOrTheOldMethodThatItHangsOn() {
        Gate diff = diff(
                List.of(MAIN, removed("a()"), removed("b()"), kept("old()", "main()"), kept("gone()", "main()")),
                List.of(
                        MAIN,
                        kept("a()", "Scanner.m:12"),
                        kept("b()", "a()"),
                        kept("c()", "main()"),
                        removed("old()")));
        assertThat(DiffText.of(diff, false, false)).isEqualTo("""
                         kept before  kept now   change  removed before  removed now   change
                classes            0         0        0               0            0        0
                methods            3         4       +1               2            1       -1
                fields             0         0        0               0            0        0

                Newly kept
                  Scanner.m:12 keeps 2 more methods
                    a()
                    b()
                  main() keeps 1 more method
                    c()

                Newly removed: 1 method
                  old()

                Kept before, and no longer in the inputs: 1 method
                  gone()
                """);
        assertThat(DiffText.verdict(diff, Tolerance.NONE, false)).isEqualTo("Failed: 1 more method kept.");
        assertThat(DiffText.verdict(diff, Tolerance.parse("1"), false))
                .isEqualTo("Passed: 1 more method kept, within the tolerance of 1.");
    }

    @Test
    void aToleranceIsACountOrAShareOfTheOldCount() {
        assertThat(Tolerance.parse("5").allows(100, 105)).isTrue();
        assertThat(Tolerance.parse("5").allows(100, 106)).isFalse();
        assertThat(Tolerance.parse("0.7%").allows(1000, 1007)).isTrue();
        assertThat(Tolerance.parse("0.7%").allows(1000, 1008)).isFalse();
        assertThat(Tolerance.NONE.allows(10, 9)).isTrue();
        for (String wrong : List.of("-1", "1.5", "%", "ten", "1e9")) {
            assertThatThrownBy(() -> Tolerance.parse(wrong)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void anySwapOrDeadCodeIsAChangeButANewReasonIsNot() {
        assertThat(diff(List.of(kept("a()", "A.m:1")), List.of(kept("a()", "A.m:2")))
                        .hasSameItems())
                .isTrue();
        Gate swap = diff(List.of(kept("a()", "x"), removed("b()")), List.of(removed("a()"), kept("b()", "x")));
        assertThat(swap.hasSameItems()).isFalse();
        assertThat(swap.grewBeyond(Tolerance.NONE)).isEmpty();
        assertThat(diff(List.of(removed("a()")), List.of(removed("b()"))).hasSameItems())
                .isFalse();
    }

    @Test
    void markdownKeepsNamesInertAndSaysWhenLibrariesDiffer() {
        Gate diff =
                new Gate(report("JDK 17", List.of()), report("JDK 25", List.of(kept("`<b>`\n# x", "<script>.m:1"))));
        assertThat(DiffText.of(diff, true, false))
                .contains("| methods | 0 | 1 | +1 | 0 | 0 | 0 |\n")
                .contains("different libraries: `JDK 17` before, `JDK 25` now.")
                .contains("- `<script>.m:1` keeps 1 more method\n  - `` `<b>`\uFFFD# x ``\n");
    }

    @Test
    void longChainsAndRingsOfKeepersEnd() {
        List<Entry> chain = new ArrayList<>();
        for (int i = 100_000; i > 0; i--) {
            chain.add(kept("m" + i, "m" + (i - 1)));
        }
        assertThat(DiffText.of(diff(List.of(), chain), false, false))
                .contains("m0 keeps 100,000 more methods", "and 99,980 more");
        assertThat(diff(List.of(), List.of(kept("a", "b"), kept("b", "a")))
                        .items
                        .newlyKept())
                .extracting(ReportDiff.Growth::cause)
                .containsExactly("an unknown cause");
    }
}
