package dev.winnow.cull.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleSyntaxTest {
    private static final String RULES = """
            # Caf\u00e9
            -keep,allowobfuscation public class shop.Cart {
                public <init>(...); # all of them
                *** add(shop.model.Item, int);
            }
            -if class shop.net.*Codec -keepclassmembers class shop.model.<1> { @shop.Keep$Json <fields>; }
            -assumevalues class shop.Cart { int LIMIT = 1..5; boolean open return true; }
            -dontwarn !shop.**,'org.*'
            -keepattributes Signature,*Annotation*
            """;

    @TempDir
    Path folder;

    private KeepRules read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private KeepRules read(byte[] bytes) throws IOException {
        return KeepRules.read(List.of(Files.write(folder.resolve("rules.pro"), bytes)));
    }

    private static List<String> statements(KeepRules rules) {
        return rules.statements.stream()
                .map(statement -> statement.line() + " " + statement.text())
                .toList();
    }

    @Test
    void anErrorShowsFileLineAndCaret() {
        assertThatThrownBy(() -> read("\uFEFF# one\r\n-keep class A {\r\n\tvoid run()\r\n}\r\n"))
                .isInstanceOf(BadInputException.class)
                .hasMessage(folder.resolve("rules.pro") + ":3: expected ';'\n  \tvoid run()\n  \t          ^");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            -kepe class A                          | -kepe    | did you mean -keep?
            keep class A                           | keep     | expected an option
            -keep A                                | A        | expected class, interface, enum or @interface
            -keep private class A                  | private  | expected class, interface, enum or @interface
            -keep class -dontwarn                  | -dontw   | expected a class name
            -keep,allowall class A                 | allowall | unknown modifier
            -keep class a/b/C                      | a/b      | with dots
            -keep class A { java.util.List<T> f; } | java     | no generic types
            -keep class A { int; }                 | ;        | expected a name
            -keep class A { void m(int x); }       | x        | expected ')'
            -keep class A { !int f; }              | int      | only a modifier
            -keep class A { *; -keep class B       | -keep class B | expected a member or '}'
            -keep class *.<2>                      | *.<2>    | has 1 wildcards
            -if class A -dontwarn                  | -dontw   | expected a keep option
            -assumevalues class A { int f = 1.5; } | 1.5      | a whole number
            -injars 'a b.jar                       | 'a       | not closed
            -injars <no.such>/a.jar                | <no      | no system property
            -include gone.pro                      | gone     | gone.pro: no such file
            -include rules.pro                     | rules    | includes itself
            -target -keep class A                  | -keep    | an argument for -target
            """)
    void theCaretPointsAtTheFault(String rules, String fault, String message) {
        assertThatThrownBy(() -> read(rules))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("rules.pro:1: ", message)
                .hasMessageEndingWith("\n  " + rules + "\n  " + " ".repeat(rules.indexOf(fault)) + "^");
    }

    @Test
    void acceptsTheOptionsOfOptimisingAndRenaming() throws IOException {
        KeepRules rules = read("""
                -dontobfuscate -dontpreverify -allowaccessmodification -android -verbose -ignorewarnings
                -optimizationpasses 5 -target 1.8 -applymapping C:\\maps\\old.txt -printmapping -dump 'a b.txt'
                -repackageclasses '' -flattenpackagehierarchy -renamesourcefileattribute SourceFile
                -optimizations !code/simplification/arithmetic, !field/*,!class/merging/*
                -keepattribute Exceptions -keepattributes -keepdirectories -dontnote a.**
                -adaptresourcefilecontents **.properties,META-INF/MANIFEST.MF
                -assumenoexternalsideeffects class java.lang.StringBuilder { public java.lang.StringBuilder(); }
                -maximumremovedandroidloglevel 4 class A { *; } -maximumremovedandroidloglevel 2
                -assumenosideeffects class A { *** f return null; int g() return 1 .. 2; ** s = "a;b"; }
                -keystore a.jks -keystorepassword b -keyalias c -keypassword d -shrinkunusedprotofields
                -maximumremovedandroidloglevel 4 @a.Quiet class * -convertchecknotnull class A { void check(...); }
                -keep,allowobf,allowfinalmodification class A
                """);
        assertThat(rules.statements).hasSize(32);
        assertThat(rules.rules).extracting(Rule::kind).containsExactly(Rule.Kind.ASSUME, Rule.Kind.KEEP);
    }

    @Test
    void aRepeatedKeepOptionCountsOnce() throws IOException {
        KeepRules rules = read("-keep class A { *; }\n".repeat(1000) + "-keep class A {\n *; # again\n} -keep class B");
        assertThat(rules.rules).extracting(rule -> rule.excerpt().line()).containsExactly(1, 1003);
    }

    @Test
    void theWaysThatEditorsSaveAFileMeanTheSame() throws IOException {
        List<String> clean = statements(read(RULES));
        assertThat(clean).hasSize(5);
        assertThat(statements(read(RULES.getBytes(StandardCharsets.ISO_8859_1))))
                .isEqualTo(clean);
        for (String variant : List.of(
                "\uFEFF" + RULES,
                RULES.replace("\n", "\r\n"),
                RULES.replace("\n", "\r"),
                RULES.replace(' ', '\t'),
                RULES.replace(' ', '\u00A0'),
                RULES.strip())) {
            assertThat(statements(read(variant))).isEqualTo(clean);
        }
        assertThatThrownBy(() -> read(RULES.getBytes(StandardCharsets.UTF_16))).isInstanceOf(BadInputException.class);
    }

    @Test
    void pathsResolveAgainstTheirOwnFileOrItsBaseDirectory() throws IOException {
        Path base = folder.resolve("base");
        Files.createDirectories(folder.resolve("more rules"));
        Files.writeString(
                folder.resolve("more rules/a.pro"), "-injars a.jar -basedirectory '" + base + "' -injar b.jar;c.jar");
        KeepRules rules = read("@'more rules/a.pro' -injars d.jar(!**.gif) -libraryjars <java.home>/lib/rt.jar");
        JarFlow flow = rules.jarFlow(List.of(), List.of());
        assertThat(flow.inputs().paths())
                .containsExactly(
                        folder.resolve("more rules/a.jar"),
                        base.resolve("b.jar"),
                        base.resolve("c.jar"),
                        folder.resolve("d.jar"));
        assertThat(flow.libraries().paths()).isEmpty();
    }

    @Test
    void anIncludeCycleIsFoundThroughALink() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.pro"), folder.resolve("rules.pro"));
        Files.writeString(folder.resolve("other.pro"), "\n@link.pro");
        assertThatThrownBy(() -> read("@other.pro")).hasMessageContainingAll("other.pro:2: ", "includes itself");
    }

    /** Read naively, these files would be 2^2000 inclusions, 2,000 deep. */
    @Test
    void aFileIsReadOnce() throws IOException {
        for (int i = 0; i < 2000; i++) {
            Files.writeString(folder.resolve(i + ".pro"), ("@" + (i + 1) + ".pro\n").repeat(2));
        }
        Files.writeString(folder.resolve("2000.pro"), "-keep class A");
        assertThat(read("@0.pro").rules).hasSize(1);
    }

    @Test
    void aFileAndANameHaveLimits() throws IOException {
        String rule = "-keep class A";
        String longest = rule + " ".repeat(RuleFiles.MAX_BYTES - rule.length());
        assertThat(read(longest).rules).hasSize(1);
        assertThatThrownBy(() -> read(longest + " ")).hasMessageContainingAll("rules.pro", "16 MB");

        String wildest = "-keep class " + "a*".repeat(PatternParser.MAX_WILDCARDS);
        assertThat(read(wildest).rules).hasSize(1);
        assertThatThrownBy(() -> read(wildest + "<1>")).hasMessageContainingAll("rules.pro:1: ", "1000 wildcards");
    }

    @Test
    void mutatedRulesAreMatchedOrRefused() throws IOException {
        ClassGraph graph = SampleProgram.compile(folder).analyse("").graph();
        String seed = RULES + "-injars 'a b.jar'(x.jar;!**.gif):<user.dir>/c -printseeds\n@x";
        List<String> pieces = List.of(
                "* ** *** ? % <1> <9 ... [] ! @ , ; { } ( ) ' \" # = .. - \n \0 \u00e9 \ud800 class return".split(" "));
        Files.writeString(folder.resolve("x"), "");
        SplittableRandom random = new SplittableRandom(8);
        int accepted = 0;
        int rounds = Integer.getInteger("winnow.fuzz.rounds", 3000);
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder(seed);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                String piece = random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size()));
                text.replace(at, at + random.nextInt(random.nextBoolean() ? 2 : 20), piece);
            }
            try {
                KeepRules rules =
                        read(text.substring(0, random.nextInt(8) == 0 ? random.nextInt(text.length()) : text.length()));
                new RuleMatches(rules, graph).warnings();
                rules.jarFlow(List.of(), List.of());
                rules.silences("org/A");
                assertThat(Listings.configuration(rules).lines()).hasSizeGreaterThanOrEqualTo(rules.statements.size());
                accepted++;
            } catch (BadInputException refused) {
                assertThat(refused).as("%s", text).hasMessageMatching("(?s).*rules\\.pro:\\d+: .*\\^");
            } catch (RuntimeException e) {
                throw new AssertionError(text.toString(), e);
            }
        }
        assertThat(accepted).isBetween(rounds / 20, rounds / 2);
    }
}
