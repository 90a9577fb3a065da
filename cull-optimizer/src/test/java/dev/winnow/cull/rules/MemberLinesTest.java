package dev.winnow.cull.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Culled;
import dev.winnow.cull.Outputs;
import dev.winnow.cull.graph.Item;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Member lines where R8 goes beyond ProGuard's manual, and where there are very many. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MemberLinesTest {
    private SampleProgram sample;

    @BeforeAll
    void compile(@TempDir Path folder) throws IOException {
        sample = SampleProgram.compile(folder);
    }

    private String seeds(String rules) {
        return Outputs.writeListings(sample.analyse(rules + " -printseeds"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add(...);              | *** add(...);
            public *(...);         | public <methods>;
            ... add(...);          | *** add(...);
            void <methods>;        | void *(...);
            int[] <fields>;        | int[] *;
            constructor <methods>; | <init>(...); <clinit>();
            """)
    void aLineMeansTheSameAsItsPlainForm(String line, String plain) {
        assertThat(seeds("-keep class shop.Cart { " + line + " }"))
                .contains(":")
                .isEqualTo(seeds("-keep class shop.Cart { " + plain + " }"));
    }

    @Test
    void aNegatedNameMatchesTheOthers() {
        List<String> others = seeds("-keep class shop.Cart { *** *(...); }")
                .lines()
                .filter(line -> !line.contains(" add("))
                .toList();
        assertThat(seeds("-keep class shop.Cart { *** !add(...); }").lines())
                .hasSizeGreaterThan(2)
                .isEqualTo(others);
        assertThat(seeds("-keep class shop.Cart { *** !*; }")).doesNotContain(":");
    }

    @Test
    void aKeptClassKeepsTheDefaultMethodsThatItInherits() {
        Analysis analysis = sample.analyse("-keep class shop.model.Book { java.lang.String describe(); }");
        new Culled(analysis).assertLive("shop.model.Named.describe()");
        assertThat(analysis.warnings()).isEmpty();
        new Culled(sample.analyse("-keep class shop.model.Book")).assertRemoved("shop.model.Named.describe()");
    }

    /** Beyond a number, rules are found by their members' names. */
    @ParameterizedTest
    @CsvSource({
        "-keepclassmembers class shop.** { *** %s(...); }",
        "-keepclassmembers class * extends shop.model.Entity { long missing; *** %s(...); }",
        "-keepclasseswithmembers class * { <init>(...); *** %s(...); }",
        "-if class * { *** %s(...); } -keep class shop.net.*"
    })
    void aRuleAmongThousandsKeepsWhatItDoesAlone(String shape) {
        String roots = "-keep class shop.model.Book { *** getPages(); }";
        String rules = String.join(
                "\n", roots, shape.formatted("getPages"), shape.formatted("setId"), shape.formatted("describe"));
        StringBuilder crowd = new StringBuilder(rules);
        for (int i = 0; i < 2000; i++) {
            crowd.append('\n').append(shape.formatted("absent" + i));
        }
        assertThat(kept(crowd.toString())).isEqualTo(kept(rules)).isNotEqualTo(kept(roots));
    }

    private List<String> kept(String rules) {
        return sample.analyse(rules).reachability().marks().stream()
                .map(mark -> mark.item())
                .map(Item::toString)
                .distinct()
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "-if class shop.model.E* -keep class * extends shop.model.E<1>, shop.model.Book",
        "-if class Root -keep @**.Keep class <1>.model.Entity, shop.model.Entity",
        "-if class Root -keep class **.Book extends <1>.Item, shop.model.Book"
    })
    void aGuardedRuleFindsItsClassesByAnyWildcardBeforeThem(String rule, String expected) {
        assertThat(seeds("-dontshrink " + rule).lines()).contains(expected);
    }

    @Test
    void aRuleForAWholeHierarchyKeepsInheritedMembersOnce() {
        new Culled(sample.analyse("-keep class * extends shop.model.Entity { public long get*(); void check(); }"))
                .assertLive("shop.model.Entity.getId()", "shop.model.Item.check()")
                .assertRemoved("shop.model.Entity.setId(long)");
    }
}
