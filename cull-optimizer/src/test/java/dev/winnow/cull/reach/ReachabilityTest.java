package dev.winnow.cull.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachabilityTest {
    @TempDir
    Path folder;

    private ProgramToCull compile(String... sources) {
        return new ProgramToCull(folder).compile(sources);
    }

    @Test
    void dropsAnOverrideWhoseClassIsNeverInstantiatedAndADeadCycle() {
        compile("""
                class Shape { int sides() { return 0; } }
                class Square extends Shape { int sides() { return 4; } }
                class Main {
                    static int unused = 3, used;
                    static final int CONSTANT = 7;
                    int instanceField;
                    static void ping() { pong(); }
                    static void pong() { ping(); }
                    public static void main(String[] args) {
                        Shape shape = new Shape();
                        System.out.println(shape instanceof Square ? used : shape.sides() + CONSTANT);
                    }
                }""")
                .cull()
                .assertRemoved("Square.sides()", "Main.ping()", "Main.pong()", "Main.CONSTANT")
                .assertKept("Square", "Main.used", "Main.instanceField")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void aDeclarationThatOnlyLinksThrowsItsName() throws ReflectiveOperationException {
        Culled culled = compile("""
                class Base { public String name() { return Main.dead(); } }
                class Derived extends Base { public String name() { return "derived"; } }
                class Main {
                    static String dead() { return "base"; }
                    public static void main(String[] args) {
                        Base base = new Derived();
                        System.out.println(base.name());
                    }
                }""").cull();
        culled.assertKept("Base.name()").assertRemoved("Main.dead()").assertPrintsSameAsOriginal();

        Class<?> base = Culled.loader(culled.culledClasses()).loadClass("Base");
        var constructor = base.getDeclaredConstructor();
        var name = base.getMethod("name");
        constructor.setAccessible(true);
        name.setAccessible(true);
        assertThatThrownBy(() -> name.invoke(constructor.newInstance()))
                .hasRootCauseMessage("winnow removed Base.name()");
    }

    @Test
    void followsInheritedImplementationsBridgesNestMatesAndFinalizers() {
        compile("""
                interface Named { Object name(); }
                class Base { public String name() { return "base"; } protected void finalize() { } }
                class Both extends Base implements Named { }
                class Main {
                    static class Inner { private String secret() { return "nest"; } private void dead() { } }
                    public static void main(String[] args) {
                        Named named = new Both();
                        System.out.println(named.name() + new Inner().secret() + Inner.class.getSimpleName());
                    }
                }""")
                .cull()
                .assertLive("Base.name()", "Base.finalize()")
                .assertRemoved("Main$Inner.dead()")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void aLambdaBodyIsLiveOnlyIfItsMethodIsCalled() {
        for (boolean closed : new boolean[] {false, true}) {
            ProgramToCull program = compile("""
                    interface Action { String run(int n); default String twice(int n) { return run(n) + run(n); } }
                    interface Unused { String run(); }
                    record Point(int x, Label label) { }
                    class Label { public String toString() { return "label"; } }
                    class Main {
                        static String dead() { return ""; }
                        static String boxed(Integer n) { return "boxed" + n; }
                        public static void main(String[] args) {
                            Unused unused = () -> dead();
                            Action action = Main::boxed;
                            System.out.println(action.twice(args.length) + new Point(1, new Label()));
                        }
                    }""");
            (closed ? program.cullClosedWorld() : program.cull())
                    .assertRemoved("Main.dead()")
                    .assertLive("Label.toString()")
                    .assertPrintsSameAsOriginal();
        }
    }

    @Test
    void keepsClassesThatOnlyTheVerifierLoads() {
        compile("""
                class Animal { }
                class Cat extends Animal { }
                class Oops extends RuntimeException { }
                class Main {
                    static Cat cat() { return null; }
                    static void take(Animal animal) throws Oops { }
                    public static void main(String[] args) {
                        Animal animal = args.length > 0 ? null : cat();
                        take(animal);
                        System.out.println(Main.class.getDeclaredMethods().length > 0);
                    }
                }""").cull().assertPrintsSameAsOriginal();
    }

    @Test
    void keepsWhatCouldOverrideAMissingSupertypeAndSaysWhoNeedsIt() throws IOException {
        ProgramToCull program = compile("""
                abstract class Plugin { abstract void start(); }
                class Mine extends Plugin { void start() { } private void dead() { } }
                class Main { public static void main(String[] args) { new Mine(); } }""");
        Files.delete(program.classes().resolve("Plugin.class"));
        Culled culled = program.cull().assertLive("Mine.start()").assertRemoved("Mine.dead()");
        assertThat(culled.analysis().warnings()).singleElement().asString().contains("Plugin, needed by Mine");
    }

    @Test
    void keepsTheClassThatAnInstructionNamesAndTellsReadsFromWrites() {
        Culled culled = compile("""
                class Base { static int shared, log; static void help() { } }
                class ViaField extends Base { }
                class ViaMethod extends Base { }
                class Literal { }
                class Element { }
                class Caught extends RuntimeException { }
                class Main {
                    public static void main(String[] args) {
                        try { ViaMethod.help(); } catch (Caught e) { }
                        Base.log = ViaField.shared;
                        System.out.println(Literal.class.getName() + new Element[1][1].length);
                    }
                }""").cull().assertPrintsSameAsOriginal();
        Reachability reachability = culled.analysis().reachability();
        FieldInfo shared = (FieldInfo) culled.item("Base.shared");
        FieldInfo log = (FieldInfo) culled.item("Base.log");
        assertThat(reachability.isRead(shared) && reachability.isWritten(log)).isTrue();
        assertThat(reachability.isWritten(shared) || reachability.isRead(log)).isFalse();
    }

    @Test
    void aUseOfAMissingClassKeepsTheClassesInItsDescriptor() throws IOException {
        ProgramToCull program = compile("""
                class Argument { }
                class Held { }
                class Gone { static Held held; static void take(Argument argument) { } }
                class Main { public static void main(String[] args) { Gone.take(null); Gone.held = null; } }""");
        Files.delete(program.classes().resolve("Gone.class"));
        Culled culled = program.cull().assertKept("Argument", "Held");
        assertThat(culled.analysis().warnings()).singleElement().asString().contains("Gone, needed by Main.main");
    }

    @Test
    void keepsWhatCouldOverrideAMethodOfANewerLibrary() throws IOException {
        ProgramToCull program = compile("""
                class Names extends java.util.ArrayList<String> { public void newer() { } void dead() { } }
                class Main { public static void main(String[] args) { new Names(); } }""");
        program.cull().assertRemoved("Names.newer()");
        byte[] names = Files.readAllBytes(program.classes().resolve("Names.class"));
        names[7]++;
        program.addClass("Names", names).cull().assertLive("Names.newer()").assertRemoved("Names.dead()");
    }

    @Test
    void theLibraryCanCallThroughAnInputClassThatItAlsoDefines() {
        Path library = new ProgramToCull(folder.resolve("library"))
                .compile("public interface Handler { void handle(); }")
                .classes();
        compile("public interface Handler { void handle(); }", """
                        class Mine implements Handler { public void handle() { } }
                        class Main { public static void main(String[] args) { new Mine(); } }""")
                .cull(builder -> builder.library(library))
                .assertLive("Mine.handle()");
    }

    @Test
    void theFirstDefinitionWinsAndAStrayCopyDoesNot() throws IOException {
        ProgramToCull second = new ProgramToCull(folder.resolve("second"))
                .compile("class Main { public static void main(String[] args) { System.out.print(2); } }");
        Culled culled = compile("class Main { public static void main(String[] args) { System.out.print(1); } }")
                .addClass("Backup/Main", Files.readAllBytes(second.classes().resolve("Main.class")))
                .cull(builder -> builder.input(second.classes()));
        Map<String, byte[]> classes = culled.culledClasses();
        assertThat(culled.run(classes)).isEqualTo("1");
    }

    @Test
    void aServiceProviderAloneIsNoRoot() {
        ProgramToCull program = compile("public class Task implements Runnable { public void run() { } }");
        program.write("classes/META-INF/services/java.lang.Runnable", "Task".getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(() -> program.cull(builder -> builder.mainClass(null)))
                .hasMessageContaining("no root");
    }

    @Test
    void refusesAnUnknownMainClassAndAProgramWithoutRoots() {
        ProgramToCull program = compile("class Main { public static void main(String[] args) { } } class Other { }");
        assertThatThrownBy(() -> program.cull(builder -> builder.mainClass("Mian")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Mian", "did you mean Main");
        assertThatThrownBy(() -> program.cull(builder -> builder.mainClass("Other")))
                .hasMessageContaining("Other has no main method");
        assertThatThrownBy(() -> program.cull(builder -> builder.mainClass(null)))
                .hasMessageContaining("no root");
    }
}
