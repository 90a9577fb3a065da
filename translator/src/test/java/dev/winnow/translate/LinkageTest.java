package dev.winnow.translate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.endtoend.TestProgram;
import dev.winnow.endtoend.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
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

    @Test
    void whatDoesNotLinkWarnsAndThrowsTheErrorOfTheJvm(@TempDir Path before, @TempDir Path after) throws IOException {
        TestProgram program = TestProgram.ofMain(BEFORE, before);
        Path changed = TestProgram.ofMain(AFTER, after).classes();
        for (String name : List.of("Changed", "NowAbstract", "Lacking", "Base")) {
            String file = "app/" + name + ".class";
            Files.copy(changed.resolve(file), program.classes().resolve(file), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.delete(program.classes().resolve("app/Gone.class"));

        program.assertPrintsSameAsHotSpot(Toolchain.GCC_O0);

        assertThat(Translator.translate(program.analyse(Target.HOST), Options.defaults())
                        .warnings())
                .hasSize(5)
                .anySatisfy(warning ->
                        assertThat(warning).contains("app.Main.lambda", "NoSuchMethodError", "Changed.removed()"));
    }
}
