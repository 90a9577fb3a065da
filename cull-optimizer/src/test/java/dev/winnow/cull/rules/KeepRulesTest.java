package dev.winnow.cull.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Target;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What rules do to the cull. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KeepRulesTest {
    private ProgramToCull program;

    @BeforeAll
    void compile(@TempDir Path folder) throws IOException {
        program = new ProgramToCull(folder).compile("""
                public class Main {
                    public static void main(String[] arguments) {
                        UserModel user = new UserModel(1);
                        System.out.println(user.getName() + Literal.class.getName() + ((Object) user instanceof Tested));
                        System.out.println(Flags.debug || Flags.level() > 1 ? Flags.trace() : "quiet");
                    }
                }
                class Flags {
                    static boolean debug = System.nanoTime() != 0;
                    static int level() { return debug ? 2 : 0; }
                    static String trace() { return "loud"; }
                }
                class UserModel {
                    UserModel(int id) {}
                    String getName() { return "name"; }
                    int getAge() { return 0; }
                    void setName(String name) {}
                    void setAge(int age) {}
                }
                class UserCodec { static void encode() { new TagModel(); } }
                class TagModel {}
                class TagCodec {}
                class OrderModel { void setName(String name) {} }
                class OrderCodec {}
                class Literal {}
                class Tested {}
                abstract class Plugin {
                    static int count = 1;
                    Plugin() {}
                    Plugin(int size) {}
                    public void start(Argument argument) { helper(); }
                    void helper() {}
                    abstract void stop();
                    native void poll();
                }
                class Argument {}
                class Child extends Plugin { Child(int size) {} void stop() {} public void start(Argument a) {} }
                class NeedsGone { static void run() { new Gone(); } static Object name() { return "OrderModel"; } }
                class Gone {}
                """);
        Files.delete(program.classes().resolve("Gone.class"));
    }

    private Path rules(String text) {
        return program.write("rules.pro", text.getBytes(StandardCharsets.UTF_8));
    }

    private Culled cull(String text) {
        return program.cull(builder -> builder.rules(rules(text)));
    }

    @Test
    void keepHoldsTheClassItsInitializerAndItsDefaultConstructor() {
        cull("-keep class Plugin")
                .assertLive("Plugin.<clinit>()", "Plugin.<init>()")
                .assertRemoved("Plugin.<init>(int)", "Plugin.start(Argument)", "Child")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void aKeptAbstractClassServesSubclassesThatWinnowDoesNotSee() {
        cull("-keep class Plugin { public *; }").assertLive("Plugin.start(Argument)", "Plugin.helper()");
    }

    @Test
    void aKeptMethodKeepsItsOverridesInInstantiatedClasses() {
        cull("-keep class Plugin { void stop(); } -keep class Child")
                .assertLive("Child.stop()")
                .assertRemoved("Child.start(Argument)", "Child.<init>(int)");
    }

    @Test
    void keepClassMembersWaitsForTheClass() {
        cull("-keepclassmembers class *Model { void set*(...); }")
                .assertLive("UserModel.setName(java.lang.String)", "UserModel.setAge(int)")
                .assertRemoved("OrderModel");
    }

    @Test
    void keepClassesWithMembersNeedsEveryLine() {
        cull("-keepclasseswithmembers class * { void setName(...); <init>(); }")
                .assertLive("OrderModel.setName(java.lang.String)")
                .assertRemoved("UserModel.setName(java.lang.String)");
    }

    @Test
    void optionsThatAllowShrinkingKeepNothing() {
        cull("""
                -keepnames class * { *; } -keepclassmembernames class * { *; } -keepcode class * { *; }
                -keepclasseswithmembernames class * { *; } -keep,allowshrinking class * { *; }
                """).assertRemoved("Plugin", "UserModel.getAge()", "Literal.<init>()");
    }

    @Test
    void underKeepRulesALiteralOrTypeTestKeepsTheDefaultConstructor() {
        cull("-keep class Main").assertLive("Literal.<init>()", "Tested.<init>()");
    }

    @Test
    void aConditionTestsLivenessInsideTheFixedPoint() {
        cull("-if class *Model -keep class <1>Codec { static *; }")
                .assertKept("UserCodec", "TagModel", "TagCodec")
                .assertRemoved("OrderModel", "OrderCodec");
    }

    @Test
    void wildcardsOfAMemberCountTypeFirstThenName() {
        cull("-if class *Model { *** get*(); } -keepclassmembers class <1>Model { void set<3>(<2>); }")
                .assertLive("UserModel.setName(java.lang.String)")
                .assertRemoved("UserModel.setAge(int)", "UserModel.getAge()");
    }

    @Test
    void aConditionWaitsForAMemberOfEveryLine() {
        String conditional = "-if class UserModel { *** get*(); void set*(...); } -keep class OrderCodec\n";
        cull(conditional).assertRemoved("OrderCodec");
        cull(conditional + "-if class Flags { *** trace(); } -keepclassmembers class UserModel { void setAge(int); }")
                .assertKept("OrderCodec");
    }

    @Test
    void guardedMembersWaitForTheirClass() {
        String conditional = "-if class Main -keepclassmembers class OrderModel { <methods>; }\n";
        cull(conditional).assertRemoved("OrderModel");
        cull(conditional + "-if class Flags { *** trace(); } -keep class OrderModel")
                .assertLive("OrderModel.setName(java.lang.String)");
    }

    @Test
    void anAssumedValueDecidesBranchesAndTheOutputAgrees() {
        String assumptions = """
                -assumevalues class Flags { static boolean debug = false; }
                -assumenosideeffects class Flags { int level() return 1..1; }
                """;
        Culled culled = cull(assumptions).assertRemoved("Flags.trace()");
        assertThat(culled.run(culled.culledClasses())).contains("quiet");
        cull(assumptions + "-keep,allowoptimization class Flags { <fields>; }").assertRemoved("Flags.trace()");
        cull(assumptions + "-keep class Flags { <fields>; }").assertPrintsSameAsOriginal();
        cull(assumptions + "-dontoptimize").assertPrintsSameAsOriginal();
        cull(assumptions.replace("false", "0..1")).assertPrintsSameAsOriginal();
    }

    @Test
    void dontShrinkKeepsEverything() {
        cull("-dontshrink").assertLive("OrderModel.setName(java.lang.String)", "Child.stop()");
    }

    @Test
    void dontWarnCoversTheMissingClassOrTheOneThatNeedsIt() {
        String keep = "-keep class NeedsGone { void run(); } -dontwarn ";
        assertThat(cull(keep + "Other").analysis().warnings())
                .singleElement()
                .asString()
                .contains("Gone");
        for (String filter : new String[] {"", "Gon?", "Needs*"}) {
            assertThat(cull(keep + filter).analysis().warnings()).isEmpty();
        }
    }

    @Test
    void adaptClassStringsKeepsTheClassesThatStringsName() {
        String keep = "-keep class NeedsGone { *** name(); } -adaptclassstrings ";
        cull(keep + "Main").assertRemoved("OrderModel");
        cull(keep + "Needs*").assertLive("OrderModel.<init>()");
    }

    @Test
    void rulesAloneAreRootsUnlessTheyMatchNothing() {
        program.cull(builder -> builder.mainClass(null).rules(rules("-keep class UserCodec { *; }")))
                .assertKept("TagModel")
                .assertRemoved("Main");
        assertThatThrownBy(() -> program.cull(builder -> builder.mainClass(null).rules(rules("-keep class Mian"))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("no root", "rules.pro:1: this rule matches nothing");
    }

    @Test
    void forCRulesReachTheClassLibraryByName() {
        Path rules = rules("-keep class java.util.TreeSet -keep class java.util.St* -keep class Plugin { *; }");
        Culled culled = program.cull(builder -> builder.target(Target.HOST).rules(rules));
        var reachability = culled.analysis().reachability();
        ClassInfo treeSet = Objects.requireNonNull(reachability.graph().find("java/util/TreeSet"));
        assertThat(reachability.isInstantiated(treeSet)).isTrue();
        assertThat(reachability.keptClasses()).extracting(ClassInfo::name).doesNotContain("java/util/Stack");
        culled.assertKept("Plugin.poll()").assertLive("Plugin.helper()");
    }
}
