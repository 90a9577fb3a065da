package dev.winnow.cull.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.DiscardCheckException;
import dev.winnow.cull.Outputs;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ListingsTest {
    private Path folder;
    private SampleProgram sample;

    @BeforeAll
    void compile(@TempDir Path temporary) throws IOException {
        folder = temporary;
        sample = SampleProgram.compile(folder);
    }

    private String printed(String rules) {
        return Outputs.writeListings(sample.analyse(rules));
    }

    @TestFactory
    Stream<DynamicTest> seedsAreProGuards() throws IOException {
        String recorded = Files.readString(SampleProgram.resource("proguard-seeds.txt"));
        return Stream.of(recorded.split("(?m)^(?=-)")).skip(1).map(entry -> {
            String rules = entry.substring(0, entry.indexOf('\n'));
            String seeds = entry.substring(rules.length() + 1).replaceAll("(?m)^ +", "");
            return DynamicTest.dynamicTest(
                    rules,
                    () -> assertThat(printed(rules + " -printseeds")).as(rules).isEqualTo(seeds));
        });
    }

    @Test
    void usageListsRemovedClassesAndMembers() {
        assertThat(printed("-keep class shop.Cart { int compareTo(shop.Cart); } -printusage"))
                .startsWith("""
                        Root:
                            1:1:public Root()
                        shop.Cart:
                            public static final int LIMIT
                            16:16:Cart(int,java.lang.String)
                            18:18:public synchronized void add(shop.model.Item)
                            21:21:public void add(shop.model.Item,int)
                            24:24:public static varargs long total(java.lang.String,int[])
                            native double weigh(byte[],char)
                        shop.Cart$Line
                        shop.Cart$State
                        """)
                .endsWith("shop.net.ItemCodec\n");
    }

    @Test
    void aListingGoesToItsFileBesideTheRules() {
        assertThat(printed("-keep class Root -printseeds 'out dir/seeds.txt'")).isEmpty();
        assertThat(folder.resolve("out dir/seeds.txt")).hasContent("Root\n");
    }

    @Test
    void aListingNeverOverwritesAnInput() {
        for (String file : List.of("rules.pro", "classes/Root.class")) {
            assertThatThrownBy(() -> printed("-printusage " + file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("input");
        }
    }

    @Test
    void thePrintedConfigurationMeansTheSame() throws IOException {
        Files.writeString(folder.resolve("more.pro"), "-keep class shop.Cart { # why\n  int *;\n}\n-printseeds");
        String configuration = printed("-dontobfuscate @more.pro -keep  class Root\n-printconfiguration");
        configuration = configuration.substring(configuration.indexOf('#'));
        assertThat(configuration.lines().filter(line -> !line.startsWith("#")))
                .containsExactly(
                        "-dontobfuscate",
                        "-keep class shop.Cart { int *; }",
                        "-printseeds",
                        "-keep class Root",
                        "-printconfiguration");
        assertThat(printed(configuration)).startsWith("Root\nshop.Cart\nshop.Cart: int LIMIT\n#");
    }

    @Test
    void whyAreYouKeepingEndsAtTheRule() {
        assertThat(printed("\n-keep class shop.model.Book\n-whyareyoukeeping class shop.model.Item"))
                .contains("shop.model.Item", "shop.model.Book", "rules.pro:2");
    }

    @Test
    void checkDiscardListsTheSurvivors() {
        String rules = "-keep class shop.Cart { void add(...); }\n";
        Outputs.checkDiscards(sample.analyse(rules + "-checkdiscard class shop.net.*"));
        Outputs.checkDiscards(sample.analyse(rules + "-checkdiscard class shop.Cart { long total(...); }"));
        Analysis failing =
                sample.analyse(rules + "-checkdiscard class shop.Cart -checkdiscard class * { void add(***); }");
        assertThatThrownBy(() -> Outputs.checkDiscards(failing))
                .isInstanceOf(DiscardCheckException.class)
                .hasMessageStartingWith("Discard checks failed.\nItem shop.Cart was not discarded.\n")
                .hasMessageContainingAll(
                        "Item void shop.Cart.add(shop.model.Item) was not discarded.\n", "rules.pro:1");
    }

    @Test
    void warnsOfRulesAndNamedMembersThatMatchNothing() {
        String warnings = String.join("\n", sample.analyse("""
                -keep class shop.Kart
                -keep class shop.Cart {
                  void add(...);
                  void ad(...);
                  java.lang.String toString();
                  void set*(...);
                }
                -keepclassmembers class * { @shop.Gone *; }
                -keepclassmembers class * { @shop.Keep *; }
                -if class shop.* { void gone(); } -keep class <1>
                -if class shop.net.* -keep class Root
                -keepnames class java.lang.String
                """).warnings());
        assertThat(warnings.lines().map(line -> line.substring(line.indexOf("rules.pro"))))
                .containsExactly(
                        "rules.pro:1: this rule matches nothing: -keep class shop.Kart",
                        "rules.pro:4: this member matches nothing: void ad(...)",
                        "rules.pro:8: this rule matches nothing: -keepclassmembers class * { @shop.Gone *; }",
                        "rules.pro:10: this rule matches nothing: -if class shop.* { void gone(); } -keep class <1>");
    }

    @Test
    void anItemPatternNamesClassesOrElseMembers() {
        ClassGraph graph = sample.analyse("").graph();
        assertThat(ItemPattern.parse("shop.*.Item*").matches(graph))
                .hasToString("[shop.model.Item, shop.net.ItemCodec]");
        assertThat(ItemPattern.parse("shop.model.B*.*age*").matches(graph))
                .hasToString("[shop.model.Book.pages, shop.model.Book.getPages()]");
        assertThat(ItemPattern.parse("shop.*.add(**, int)").matches(graph))
                .hasToString("[shop.Cart.add(shop.model.Item, int)]");
        assertThat(ItemPattern.parse("**.Book.<init>").matches(graph)).hasToString("[shop.model.Book.<init>()]");
        assertThat(ItemPattern.parse("class * implements java.lang.Runnable { public <methods>; }")
                        .matches(graph))
                .hasToString("[shop.net.ItemCodec.run()]");
    }
}
