package dev.winnow.translate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.InputException;
import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files of a translation, and the names that it shares with native code. */
class TranslatorTest {
    private static final String TWO_PACKAGES = """
            package app;
            public class Main {
                public static void main(String[] arguments) {
                    System.out.println((Object) arguments);
                    for (Object each : new Object[] {new other.Part(), "text", arguments}) System.out.println(each);
                    %s
                }
            }
            """;

    private static final String COLLIDING = """
            package app;
            public class Main {
                static int a$b = 1, a_b = 2;
                static class In { static int id() { return 1; } }
                static native int call();
                public static void main(String[] arguments) { System.out.println(a$b + a_b + In.id() + Main_In.id() + call()); }
            }
            class Main_In { static int id() { return 2; } }
            """;

    @TempDir
    Path scratch;

    private Translation translate(Map<String, String> files) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofFiles(files, Files.createTempDirectory(scratch, "program"));
        return Translator.translate(program.analyse(Target.HOST), Options.defaults());
    }

    private Translation withStatement(String statement) throws IOException {
        return translate(Map.of(
                "src/app/Main.java",
                TWO_PACKAGES.formatted(statement),
                "src/other/Part.java",
                "package other; public class Part { public String toString() { return \"part \" + hashCode(); } }"));
    }

    private static List<String> changedFiles(Translation before, Translation after) {
        return after.files().keySet().stream()
                .filter(name ->
                        !Arrays.equals(before.files().get(name), after.files().get(name)))
                .toList();
    }

    @Test
    void aChangeToOneMethodChangesNoOtherCodeAndNoHeader() throws IOException {
        Translation before = withStatement("");
        Translation after =
                withStatement("System.out.println(new Object() { public String toString() { return \"new\"; } });");

        assertThat(changedFiles(before, withStatement(""))).isEmpty();
        assertThat(changedFiles(before, after))
                .anyMatch(name -> name.startsWith("winnow_java_code_app_"))
                .allMatch(name -> name.matches("winnow_java_(code_app_|classes_|literals_|sites_|slots).*"));
    }

    @Test
    void aLambdaKeepsItsClassWhenTheConstantsBeforeItShift() throws IOException {
        String lambda = "Runnable task = () -> System.out.println(1); task.run();";

        assertThat(changedFiles(
                        withStatement(lambda), withStatement("if (arguments.length == 99999) return; " + lambda)))
                .isNotEmpty()
                .allMatch(name -> name.matches("winnow_java_(code_app_|sites_).*"));
    }

    private Translation withClassAmongMany(String statement) throws IOException {
        StringBuilder source = new StringBuilder("package app; public class Main { static Object last;");
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < 400; i++) {
            source.append(
                    "static class C%d { public String toString() { return \"text %d\" + last; } }".formatted(i, i));
            calls.append("System.out.println(last = new C%d());".formatted(i));
        }
        source.append("static void all() {")
                .append(calls)
                .append("} static void edited() {")
                .append(statement);
        source.append("} public static void main(String[] arguments) { all(); edited(); } }");
        return translate(Map.of("src/app/Main.java", source.toString()));
    }

    @Test
    void aNewClassChangesFewFilesOfEachKind() throws IOException {
        Translation before = withClassAmongMany("");
        Translation after = withClassAmongMany("class Z { String text = \"unheard of\"; } last = new Z().text;");

        List<String> changed = changedFiles(before, after);
        for (String kind : List.of("winnow_java_classes_", "winnow_java_literals_")) {
            assertThat(after.files().keySet())
                    .filteredOn(name -> name.startsWith(kind))
                    .hasSizeGreaterThan(2);
            assertThat(changed).filteredOn(name -> name.startsWith(kind)).hasSize(1);
        }
        // One file each for edited(), its caller and Z's constructor, and for the two classes' lists of methods.
        assertThat(after.files().keySet())
                .filteredOn(name -> name.contains("_code_app_"))
                .hasSizeGreaterThan(20);
        assertThat(changed)
                .filteredOn(name -> name.contains("_code_"))
                .hasSizeBetween(1, 5)
                .allSatisfy(
                        name -> assertThat(after.files().get(name)).asString().containsAnyOf("Main_edited", "Main_1Z"));
    }

    @Test
    void anAmbiguousNameIsAnErrorOnlyWhereNativeCodeUsesIt() throws IOException {
        String definition = "int app_Main_call___R_int(void *t) { return %s; }";

        Translation unused = translate(
                Map.of("src/app/Main.java", COLLIDING, "native/n.c", definition.formatted("0 /* my_app_Main_In_x */")));

        assertThat(unused.files()).containsKey("app_Main.h").doesNotContainKey("app_Main_In.h");
        for (String name : List.of("get_static_app_Main_a_b", "app_Main_In_id___R_int")) {
            Map<String, String> files =
                    Map.of("src/app/Main.java", COLLIDING, "native/n.c", definition.formatted(name + "(t)"));
            assertThatThrownBy(() -> translate(files))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("n.c:1", name, "stands for both");
        }
    }

    @Test
    void fileNamesThatDifferOnlyInCaseHoldTheSame() throws IOException {
        Translation translation = translate(Map.of("src/app/Main.java", """
                package app;
                public class Main { public static void main(String[] arguments) {} }
                class Item { static int small; }
                class ITEM { static int large; }
                """, "native/n.c", """
                #include "app_Item.h"
                #include "app_ITEM.h"
                int sum(void) { return get_static_app_Item_small() + get_static_app_ITEM_large(); }
                """));

        assertThat(new String(translation.files().get("app_Item.h"), UTF_8))
                .contains("get_static_app_Item_small", "get_static_app_ITEM_large")
                .isEqualTo(new String(translation.files().get("app_ITEM.h"), UTF_8));
        assertThat(translation.files().keySet().stream().filter(name -> name.endsWith(".c")))
                .allMatch(name -> name.equals(name.toLowerCase(Locale.ROOT)));
    }

    @Test
    void nativeCodeFindsEveryKindOfName() throws IOException {
        ProgramToTranslate program =
                ProgramToTranslate.ofFiles(Map.of("src/app/Main.java", """
                package app;
                public class Main {
                    interface Listener { int heard(byte level); }
                    static class Base {
                        static final String CONSTANT = "constant";
                        static long total = 5;
                        static final int[] TABLE = {1, 2, 3, 4};
                        static Listener listener = new Child();
                        boolean flag;
                        volatile int peer;
                        Object held = new Object();
                        int inherited() { return 7; }
                    }
                    static class Child extends Base implements Listener {
                        short unreadInJava;
                        public int heard(byte level) { return level; }
                    }
                    static native boolean truthy();
                    static native void neverCalled();
                    static synchronized native Child exercise(Listener listener);
                    public static void main(String[] arguments) {
                        Child child = exercise(level -> level * 2);
                        System.out.println(child.peer + " " + child.flag + " " + child.held + " " + Base.total + " "
                                + (truthy() == true) + " " + Base.TABLE[3] + " " + Base.listener.heard((byte) 4));
                    }
                }
                """, "native/names.c", """
                #include "app_Main_Child.h"
                JAVA_BOOLEAN app_Main_truthy___R_boolean(CODENAME_ONE_THREAD_STATE) { return 256; }
                JAVA_OBJECT app_Main_exercise___app_Main_Listener_R_app_Main_Child(CODENAME_ONE_THREAD_STATE, JAVA_OBJECT listener) {
                    JAVA_OBJECT child = __NEW_INSTANCE_app_Main_Child(threadStateData);
                    JAVA_OBJECT array = __NEW_ARRAY_app_Main_Child(threadStateData, 2);
                    struct obj__app_Main_Child *fields = (struct obj__app_Main_Child *)child;
                    fields->app_Main_Child_unreadInJava = -1;
                    fields->app_Main_Base_peer = app_Main_Listener_heard___byte_R_int(threadStateData, listener, 0x1FF)
                        + 10 * virtual_app_Main_Listener_heard___byte_R_int(NULL, child, 3)
                        + 100 * app_Main_Child_inherited___R_int(threadStateData, child)
                        + 1000 * (child->__codenameOneParentClsReference->classId == cn1_class_id_app_Main_Child)
                        + 10000 * (array->__codenameOneParentClsReference == &class_array1__app_Main_Child)
                        + 100000 * (cn1_array_1_id_app_Main_Child > cn1_array_start_offset + 100);
                    set_field_app_Main_Child_flag(threadStateData, 2, child);
                    set_field_app_Main_Base_held(threadStateData, get_static_app_Main_Base_CONSTANT(), child);
                    STATIC_FIELD_app_Main_Child_total += get_static_app_Main_Base_total(threadStateData);
                    set_static_app_Main_Base_listener(threadStateData, listener);
                    JAVA_ARRAY table = (JAVA_ARRAY)get_static_app_Main_Base_TABLE();
                    ((JAVA_ARRAY_INT *)table->data)[3] = table->length * 10 + table->primitiveSize;
                    return child;
                }
                """), scratch);

        assertThat(Run.of(program.build(Toolchain.CLANG_O2)).output()).isEqualTo("111728 true constant 10 true 44 8\n");
        assertThat(Translator.translate(program.analyse(Target.IOS), Options.defaults())
                        .calledNatives())
                .map(Object::toString)
                .contains("app.Main.truthy()")
                .doesNotContain("app.Main.neverCalled()");
    }
}
