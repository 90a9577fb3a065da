package dev.winnow.translate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program that was compiled against other versions of its classes than it runs with. */
class LinkageTest {
    private static final String BEFORE = """
            package app;
            public class Main {
                static void show(Runnable body) {
                    try {
                        body.run();
                        System.out.println("ran");
                    } catch (LinkageError e) {
                        System.out.println(e.getClass().getName());
                    }
                }
                static native int undefined(int argument);
                public static void main(String[] arguments) {
                    Object none = arguments.length == 0 ? null : "text";
                    show(() -> new Changed().removed());
                    show(() -> new Changed().lost++);
                    show(() -> new Changed().nowStatic());
                    show(() -> Changed.nowInstance++);
                    show(() -> new NowAbstract());
                    show(() -> new Gone());
                    show(() -> System.out.println(new Gone[1].length));
                    show(() -> System.out.println(new Orphan()));
                    show(() -> System.out.println(none instanceof Gone));
                    show(() -> System.out.println((Object) arguments instanceof Gone));
                    show(() -> undefined(1));
                    for (Task task : new Task[] {new Whole(), new Lacking(), new Inheriting()}) {
                        show(() -> task.perform());
                    }
                }
            }
            class Changed { int lost; static int nowInstance; void removed() {} void nowStatic() {} }
            class NowAbstract {}
            class Gone {}
            class Orphan extends Gone {}
            interface Task { void perform(); }
            class Whole implements Task { public void perform() {} }
            class Lacking implements Task { public void perform() {} }
            abstract class Base implements Task { public void perform() {} }
            class Inheriting extends Base {}
            """;

    private static final String AFTER = """
            package app;
            public class Main {}
            class Changed { int nowInstance; static void nowStatic() {} }
            abstract class NowAbstract {}
            interface Task {}
            class Lacking implements Task {}
            abstract class Base implements Task { public abstract void perform(); }
            """;

    private static final String IMPLEMENTING = """
            package app;
            public class Main {
                static void show(Runnable body) {
                    try {
                        body.run();
                    } catch (IncompatibleClassChangeError e) {
                        System.out.println(e.getClass().getName() + " " + e.getMessage().contains("app.Former"));
                    }
                }
                static int onlyOne(One one) { return one.one(); }
                static int none(None none) { return none.none(); }
                static int inLoop(Few few) { int sum = 0; for (int i = 0; i < 3; i++) sum += few.few(); return sum; }
                static int guessed(Many many) { int sum = 0; for (int i = 0; i < 3; i++) sum += many.many(); return sum; }
                // Their handlers keep these three from being inlined.
                static int twice(Many many) {
                    try { return many.many() + many.many(); } catch (ArithmeticException e) { return 0; }
                }
                static int afterCast(Object many) {
                    try { return ((Many) many).many(); } catch (ArithmeticException e) { return 0; }
                }
                static int afterTest(Many many) {
                    try { return many instanceof Wider ? many.many() : 0; } catch (ArithmeticException e) { return 0; }
                }
                interface Secretive {
                    private int secret() { return 9; }
                    static int tell(Secretive secretive) { return secretive.secret(); }
                }
                static class Early { static final int VALUE = onlyOne(new Former()); }
                public static void main(String[] arguments) {
                    for (boolean stale : new boolean[] {false, true}) {
                        Former former = new Former();
                        One one = former;
                        Few few = former;
                        Many many = former;
                        Secretive secretive = former;
                        show(() -> System.out.println(onlyOne(stale ? one : new A())));
                        show(() -> System.out.println(inLoop(stale ? few : new A())));
                        show(() -> System.out.println(inLoop(stale ? few : new Heir()) + inLoop(new OtherHeir())));
                        show(() -> System.out.println((stale ? one : new A()).inherited()));
                        show(() -> System.out.println(Secretive.tell(stale ? secretive : new A())));
                        for (Many other : new Many[] {new A(), new A(), new A(), new B(), new C(), new D()}) {
                            show(() -> System.out.println(guessed(stale ? many : other)));
                            show(() -> System.out.println(twice(stale ? many : other)));
                            show(() -> System.out.println(afterCast(other) + afterTest(stale ? many : other)));
                        }
                    }
                    show(() -> System.out.println(none(new Former())));
                    try {
                        none(null);
                    } catch (NullPointerException e) {
                        System.out.println("null");
                    }
                    show(() -> System.out.println(((One) new Former()).one()));
                    show(() -> System.out.println(Early.VALUE));
                }
            }
            interface None { int none(); }
            interface One { int one(); default int inherited() { return one() + 1; } }
            interface Few { int few(); }
            interface Many { int many(); }
            interface Wider extends Many {}
            class A implements One, Few, Wider, Main.Secretive {
                public int one() { return 1; }
                public int few() { return 2; }
                public int many() { return 3; }
            }
            class B implements Wider { public int many() { return 4; } }
            class C implements Many { public int many() { return 5; } }
            class D implements Many { public int many() { return 6; } }
            class Parent { public int few() { return 7; } }
            class Heir extends Parent implements Few {}
            class OtherHeir extends Parent implements Few {}
            class Former extends Parent implements None, One, Few, Many, Main.Secretive {
                public int none() { return 0; }
                public int one() { return 0; }
                public int many() { return 0; }
            }
            """;

    private static final String NO_LONGER_IMPLEMENTING = """
            package app;
            public class Main {}
            class Parent {}
            class Former extends Parent { public int one() { return 0; } public int many() { return 0; } }
            """;

    private static final String USER = """
            package app;
            import lib.Lib;
            import lib.Lib.*;
            public class Main extends Lib {
                private static int secret = 1;
                static class Nestmate { private int tell() { return secret; } }
                static class Sibling extends Lib {}
                static class OfFinal extends NowFinal {}
                static class OfInterface extends NowInterface {}
                static class OfClass implements NowClass {}
                static class OfHidden extends Hidden {}
                static class OfSealed implements NowSealed {}
                static class Overrider extends Lib { public void nowFinal() {} }
                static class Grandchild extends Overrider {}
                static class Shy extends Growing.Base { int added() { return 2; } }
                static class Torn implements Left, Right {}
                static class Heir extends Torn { public int both() { return super.both(); } }
                static class Bare implements Again {}
                static void show(String name, Runnable body) {
                    try {
                        body.run();
                        System.out.println(name + " ran");
                    } catch (LinkageError e) {
                        System.out.println(name + " " + e.getClass().getName());
                    }
                }
                public static void main(String[] arguments) {
                    Object none = arguments.length == 0 ? null : "text";
                    show("nestmate", () -> new Nestmate().tell());
                    show("private method", () -> new Lib().nowPrivate());
                    show("private field", () -> new Lib().hiddenField++);
                    show("private constructor", () -> new Lib(1));
                    show("package method", () -> Lib.nowPackage());
                    show("protected in a subclass", () -> new Main().nowProtected());
                    show("protected of a sibling", () -> new Sibling().nowProtected());
                    show("protected static", () -> Sibling.nowProtectedStatic());
                    show("protected elsewhere", () -> Stranger.call());
                    show("final read", () -> System.out.println(new Lib().constant));
                    show("final write", () -> new Lib().constant = 3);
                    show("final static write", () -> Lib.shared = "text");
                    show("class", () -> new Hidden());
                    show("array", () -> System.out.println(new Hidden[1][1].length));
                    show("literal", () -> System.out.println(Hidden.class));
                    show("test of null", () -> System.out.println(none instanceof Hidden));
                    show("test", () -> System.out.println((Object) arguments instanceof Hidden));
                    show("static call of an interface", () -> NowInterface.make());
                    show("static call of a class", () -> NowClass.make());
                    show("extends final", () -> new OfFinal());
                    show("extends interface", () -> new OfInterface());
                    show("implements class", () -> new OfClass());
                    show("extends hidden", () -> new OfHidden());
                    show("implements sealed", () -> new OfSealed());
                    show("overrides final", () -> new Grandchild());
                    show("not public, through the interface", () -> Lib.throughInterface(new Shy()));
                    show("not public, through the class", () -> Lib.throughClass(new Shy()));
                    show("two defaults", () -> new Torn().both());
                    show("two defaults above", () -> new Heir().both());
                    show("abstract again", () -> ((Left) new Bare()).both());
                }
            }
            class Stranger { static void call() { Lib.nowProtectedStatic(); } }
            """;

    /** Each {@code [old|new]} differs between the two versions. */
    private static final String LIBRARY = """
            package lib;
            public class Lib {
                [public|private] int hiddenField;
                public [|final] int constant = "ab".length();
                public static [|final] Object shared = new Object();
                public Lib() {}
                [public|private] Lib(int unused) {}
                [public|private] void nowPrivate() {}
                [public|] static void nowPackage() {}
                [public|protected] void nowProtected() {}
                [public|protected] static void nowProtectedStatic() {}
                public [|final] void nowFinal() {}
                [public|] static class Hidden { public Hidden() {} }
                public static [|final] class NowFinal {}
                public static [class|interface] NowInterface { public static void make() {} }
                public static [interface|class] NowClass { public static void make() {} }
                public [|sealed] interface NowSealed { final class Only implements NowSealed {} }
                public interface Growing { [|int added();] abstract class Base implements Growing {} }
                public static void throughInterface(Growing growing) { [|growing.added();] }
                public static void throughClass(Growing.Base base) { [|base.added();] }
                public interface Left { default int both() { return 1; } }
                public interface Right { [|default int both() { return 2; }] }
                public interface Middle extends Left { default int both() { return 3; } }
                public interface Again extends Middle { [|int both();] }
            }
            """;

    private static String library(String version) {
        return LIBRARY.replaceAll("\\[(.*?)\\|(.*?)]", version);
    }

    @Test
    void accessAndInheritanceAreCheckedAsOnTheJvm(@TempDir Path before, @TempDir Path after) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofFiles(
                Map.of("src/app/Main.java", USER, "src/lib/Lib.java", library("$1")), before);
        Path changed = ProgramToTranslate.ofFiles(Map.of("src/lib/Lib.java", library("$2")), after)
                .classes();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(changed.resolve("lib"))) {
            for (Path file : files) {
                Files.copy(
                        file, program.classes().resolve(changed.relativize(file)), StandardCopyOption.REPLACE_EXISTING);
            }
        }

        assertThat(program.assertPrintsSameAsHotSpot(Toolchain.GCC_O0))
                .contains("nestmate ran", "private field java.lang.IllegalAccessError");
        assertThat(Translator.translate(program.analyse(Target.HOST), Options.defaults())
                        .warnings())
                .anySatisfy(warning ->
                        assertThat(warning).contains("IllegalAccessError", "private method lib.Lib.nowPrivate()"));
    }

    /** HotSpot throws VerifyError for the whole class, so there is nothing to compare with. */
    @Test
    void anObjectIsNotUsedAsAClassThatItNoLongerExtends(@TempDir Path before, @TempDir Path after) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    static Base kept;
                    static long read(Base base) { return base.far; }
                    static Base widen(Former former) { return former; }
                    static void show(Runnable body) {
                        try {
                            body.run();
                            System.out.println("ran");
                        } catch (LinkageError e) {
                            System.out.println(e.getMessage());
                        }
                    }
                    public static void main(String[] arguments) {
                        Object[] objects = new Base[] {new Base()};
                        show(() -> read(((Base[]) objects)[0]));
                        show(() -> read(new Former()));
                        show(() -> kept = new Former());
                        show(() -> widen(new Former()));
                        show(() -> { Base base = new Former(); base.far++; });
                        System.out.println(kept);
                    }
                }
                class Base { long far; }
                class Former extends Base {}
                """, before);
        Path changed = ProgramToTranslate.ofMain("package app; public class Main {} class Former {}", after)
                .classes();
        String file = "app/Former.class";
        Files.copy(changed.resolve(file), program.classes().resolve(file), StandardCopyOption.REPLACE_EXISTING);

        assertThat(Run.of(program.build(Toolchain.GCC_O0)).output())
                .isEqualTo("ran\n" + "app.Former is not assignable to app.Base\n".repeat(4) + "null\n");
    }

    @Test
    void anInterfaceCallTestsItsReceiverUnlessItsTypeIsProved(@TempDir Path before, @TempDir Path after)
            throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain(IMPLEMENTING, before);
        Path changed = ProgramToTranslate.ofMain(NO_LONGER_IMPLEMENTING, after).classes();
        String file = "app/Former.class";
        Files.copy(changed.resolve(file), program.classes().resolve(file), StandardCopyOption.REPLACE_EXISTING);

        program.assertPrintsSameAsHotSpot(Toolchain.GCC_O0);

        GeneratedCode code = GeneratedCode.of(program);
        assertThat(code.function("Main_twice")).containsOnlyOnce("RECEIVER(");
        assertThat(code.function("Main_afterCast")).doesNotContain("RECEIVER(");
        assertThat(code.function("Main_afterTest")).doesNotContain("RECEIVER(");
    }

    @Test
    void whatDoesNotLinkWarnsAndThrowsTheErrorOfTheJvm(@TempDir Path before, @TempDir Path after) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain(BEFORE, before);
        Path changed = ProgramToTranslate.ofMain(AFTER, after).classes();
        for (String name : List.of("Changed", "NowAbstract", "Lacking", "Base")) {
            String file = "app/" + name + ".class";
            Files.copy(changed.resolve(file), program.classes().resolve(file), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.delete(program.classes().resolve("app/Gone.class"));

        program.assertPrintsSameAsHotSpot(Toolchain.GCC_O0);

        assertThat(Translator.translate(program.analyse(Target.HOST), Options.defaults())
                        .warnings())
                .hasSize(6)
                .anySatisfy(warning -> assertThat(warning).contains("no native source defines app_Main_undefined"))
                .anySatisfy(warning ->
                        assertThat(warning).contains("app.Main.lambda", "NoSuchMethodError", "Changed.removed()"));
    }
}
