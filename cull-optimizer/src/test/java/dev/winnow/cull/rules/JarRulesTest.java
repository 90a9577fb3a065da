package dev.winnow.cull.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.CullResult;
import dev.winnow.cull.Culled;
import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Winnow;
import dev.winnow.cull.input.TestFiles;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules that name jars, and rules that come in them. */
class JarRulesTest {
    private static final String KEEP_MAIN = "-keep class Main { public static void main(java.lang.String[]); }\n";

    @TempDir
    Path folder;

    private ProgramToCull program;

    @BeforeEach
    void compile() {
        program = new ProgramToCull(folder).compile("""
                public class Main { public static void main(String[] a) { System.out.println(Lib.flag ? new A() : 0); } }
                class Lib { static boolean flag = System.nanoTime() != 0; }
                class A {}
                class B {}
                class C {}
                class D {}
                """);
    }

    /** An entry is a class's name, or a file's name and its text with {@code =} between them. */
    private Path jar(String name, String... entries) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String entry : entries) {
            if (entry.contains("=")) {
                files.putAll(TestFiles.files(entry.split("=", 2)));
            } else {
                files.put(entry + ".class", Files.readAllBytes(program.classes().resolve(entry + ".class")));
            }
        }
        return TestFiles.jar(program.write(name, new byte[0]), files);
    }

    private List<String> files(String jar) throws IOException {
        return TestFiles.read(folder.resolve(jar)).keySet().stream()
                .filter(name -> !name.endsWith("/") && !name.endsWith(".MF"))
                .toList();
    }

    private Program onlyRules(String text) throws IOException {
        return Program.builder()
                .rules(Files.writeString(folder.resolve("rules.pro"), text))
                .build();
    }

    @Test
    void aProGuardFileWorksByItself() throws IOException {
        jar("app.jar", "Main", "A", "B", "logo.gif=", "text/hello.txt=");
        jar("lib.jar", "Lib", "C");
        CullResult result = Winnow.cull(onlyRules(KEEP_MAIN + """
                -injars app.jar(!**.gif) -outjars out/app.jar
                -libraryjars lib.jar -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
                """));
        assertThat(files("out/app.jar")).containsExactly("A.class", "Main.class", "text/hello.txt");
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void eachOutputGetsItsOwnInputsAndTheFirstFilterWins() throws IOException {
        jar("app.jar", "Main", "A", "B", "text/hello.txt=");
        jar("lib/lib.jar", "Lib", "C", "lib.txt=");
        jar("lib/test.jar", "D", "test.txt=");
        Winnow.cull(onlyRules(KEEP_MAIN + """
                -injars app.jar -outjars code.jar(**.class) -outjars rest.jar
                -injars lib(!test.jar;) -outjars lib.jar
                """));
        assertThat(files("code.jar")).containsExactly("A.class", "Main.class");
        assertThat(files("rest.jar")).containsExactly("text/hello.txt");
        assertThat(files("lib.jar")).containsExactly("Lib.class", "lib.txt");
    }

    @Test
    void aLibrarysFilterHidesItsClasses() throws IOException {
        jar("app.jar", "Main");
        jar("lib.jar", "Lib", "A");
        assertThat(Winnow.cull(onlyRules(KEEP_MAIN + "-injars app.jar -libraryjars lib.jar(!A.class)"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("1 class", "A, needed by Main.main");
    }

    @Test
    void anOutputNeverOverwritesAnInputOfTheRules() throws IOException {
        Path app = jar("app.jar", "Main", "Lib", "A");
        byte[] before = Files.readAllBytes(app);
        Program rules = onlyRules(KEEP_MAIN + "-injars app.jar -outjars ./app.jar");
        assertThatThrownBy(() -> Winnow.cull(rules)).hasMessageContaining("is an input");
        assertThatThrownBy(() -> Winnow.cull(rules, app)).hasMessageContaining("is an input");
        assertThat(app).hasBinaryContent(before);
    }

    @Test
    void shippedRulesComeFromTheCommonFolderAndFromR8s() throws IOException {
        Path lib = jar(
                "lib.jar",
                "META-INF/proguard/lib.pro=-keep class B -keep class Nowhere",
                "META-INF/com.android.tools/r8-from-1.6.0/lib.pro=-if class Lib -keep class C",
                "META-INF/com.android.tools/r8-upto-1.6.0/lib.pro=-keep class D",
                "META-INF/com.android.tools/proguard/lib.pro=-keep class D");
        Culled culled = program.cull(builder -> builder.input(lib));
        culled.assertKept("B", "C").assertRemoved("D");
        assertThat(culled.analysis().warnings()).isEmpty();
        assertThatThrownBy(() -> program.cull(builder -> builder.input(lib).mainClass(null)))
                .hasMessageContaining("no root");
    }

    @Test
    void aShippedFileMayHaveAnyNameAndANoteIsNoRule() throws IOException {
        Path lib = jar(
                "lib.jar",
                "META-INF/proguard/lib.cfg=# Rules\n-keep class B",
                "META-INF/proguard/README=- see the manual\n-keep class D",
                "META-INF/proguard/blob=-keep class D\0",
                "lib/winnow.pro=-keep class C");
        program.cull(builder -> builder.input(lib)).assertKept("B", "C").assertRemoved("D");
    }

    @Test
    void shippedRulesAreReadAsR8ReadsThem() throws IOException {
        program.compile("""
                package lib;
                @interface Hook {}
                @Hook class Hooked { String name; static String label; static void set(String s) {} static void set(int i) {} }
                class Listed {}""");
        String rules = """
                -keep @* class * { static * *; void set(*); }
                -keep class !B,!C,!D,*
                -assumevalues class A { ** f return @NonNull; ** g return "}" ; ** h return _NONNULL_ a.B.c; }""";
        Path lib = jar("lib.jar", "META-INF/proguard/lib.pro=" + rules);
        program.cull(builder -> builder.input(lib))
                .assertKept("lib.Hooked.label", "lib.Hooked.set(java.lang.String)", "lib.Listed")
                .assertRemoved("lib.Hooked.set(int)", "B");
    }

    @Test
    void whatR8PassesOverInAShippedRuleLeavesTheRestInForce() throws IOException {
        program.compile("""
                @interface X {} @interface Y {} @X @Y class Base {} class Sub extends Base {}
                class Odd { static void wanted() {} static void other() {} }""");
        String rules = """
                -keep class Odd { java.util.List<java.lang.String> get(); int x[]; void *.*(...); <1> y; void wanted(); }
                -keep class a.b.C[], a.b.%, B
                -keep,allowobfuscation, class C
                -keep !class Nowhere
                -keep class * extends @X @Y *
                -dontwarn a.b.C[], a.b.<1>""";
        Path lib = jar("lib.jar", "META-INF/proguard/lib.pro=" + rules);
        program.cull(builder -> builder.input(lib))
                .assertKept("Odd.wanted()", "B", "C", "Sub")
                .assertRemoved("Odd.other()", "D");
    }

    @Test
    void shippedRulesOnlyKeep() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.pro"), "-keep class C");
        Path written = folder.resolve("written");
        Path lib = jar("lib.jar", "META-INF/proguard/lib.pro=" + """
                -include '%1$s'
                @'%1$s'
                -basedirectory '%2$s' -injars '%2$s' -libraryjars '%2$s' -outjars '%2$s'
                -printusage '%2$s' -printseeds '%2$s' -printconfiguration '%2$s' -printmapping '%2$s' -dump '%2$s'
                -dontshrink -newoption class A { int f return -1; }
                -assumevalues class Lib { boolean flag = false; } -checkdiscard class A -whyareyoukeeping class A
                -keep class B
                """.formatted(outside, written));
        CullResult result = Winnow.cull(Program.builder()
                .input(program.classes())
                .input(lib)
                .mainClass("Main")
                .build());
        new Culled(result.analysis()).assertKept("A", "B").assertRemoved("C");
        assertThat(written).doesNotExist();
        assertThat(result.listings()).isEmpty();
        assertThat(result.warnings())
                .hasSize(10)
                .first()
                .isEqualTo(
                        lib
                                + "!/META-INF/proguard/lib.pro:1: rules among the resources cannot use -include; it is ignored");
    }

    @Test
    void aBrokenShippedKeepRuleIsAnErrorThatNamesTheJar() throws IOException {
        Path lib = jar("lib.jar", "META-INF/proguard/lib.pro=\n-keep clas B");
        String message = assertThatThrownBy(() -> program.cull(builder -> builder.input(lib)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(lib + "!/META-INF/proguard/lib.pro:2: expected class")
                .actual()
                .getMessage();
        Path advice = Files.writeString(folder.resolve("advice.pro"), message.substring(message.indexOf("-injars")));
        program.cull(builder -> builder.rules(advice)).assertKept("A");
    }
}
