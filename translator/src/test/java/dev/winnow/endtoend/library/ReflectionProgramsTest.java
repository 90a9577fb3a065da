package dev.winnow.endtoend.library;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.testtools.Tools;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Reflection, class loaders and resources in executables. */
class ReflectionProgramsTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void membersTypesProxiesHandlesAndStreamsAreAsOnHotSpot(int release) throws IOException {
        ProgramToTranslate program =
                ProgramToTranslate.ofResource("programs/reflection", scratch).withLibraryOf(Tools.jdk(release));
        Path java = Tools.jdk(release).resolve("bin/java");
        String expected =
                Run.of(java, "-cp", program.classes().toString(), "app.Main").out();
        Path executable = program.build(Toolchain.CLANG_O0);

        TestProgram.assertSameLines(Run.of(executable).output(), expected);
        TestProgram.assertSameLines(
                Run.of(Map.of("WINNOW_GC_STRESS", "200"), executable).output(), expected);
    }

    @Test
    void loadersModulesResourcesAndServicesAreAsOnHotSpot() throws IOException {
        ProgramToTranslate.ofResource("programs/loaders", scratch).assertPrintsSameAsHotSpot(Toolchain.CLANG_O0);
    }

    @Test
    void aConstantMayBeAMethodHandleOrItsType() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                class Constants { static Object[] all() { return null; } }
                public class Main {
                    static int count = 3;
                    static String twice(String text) { return text + text; }
                    public static void main(String[] arguments) throws Throwable {
                        Object[] all = Constants.all();
                        System.out.println(all[0]);
                        System.out.println(((java.lang.invoke.MethodHandle) all[1]).invoke("ab"));
                        System.out.println(((java.lang.invoke.MethodHandle) all[2]).invoke());
                    }
                }
                """, scratch);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, 0, "app/Constants", null, "java/lang/Object", null);
        GeneratorAdapter code =
                new GeneratorAdapter(Opcodes.ACC_STATIC, Method.getMethod("Object[] all()"), null, null, writer);
        code.visitLdcInsn(Type.getMethodType("(I[J)V"));
        code.push(new Handle(
                Opcodes.H_INVOKESTATIC, "app/Main", "twice", "(Ljava/lang/String;)Ljava/lang/String;", false));
        code.push(new Handle(Opcodes.H_GETSTATIC, "app/Main", "count", "I", false));
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                "java/util/List",
                "of",
                "(" + "Ljava/lang/Object;".repeat(3) + ")Ljava/util/List;",
                true);
        code.invokeInterface(Type.getType(List.class), Method.getMethod("Object[] toArray()"));
        code.returnValue();
        code.endMethod();
        Files.write(program.classes().resolve("app/Constants.class"), writer.toByteArray());

        assertThat(program.assertPrintsSameAsHotSpot(Toolchain.CLANG_O0)).isEqualTo("(int,long[])void\nabab\n3\n");
    }

    @Test
    void whatWasLeftOutIsNamedWithItsRule() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                class Unknown {}
                class Quiet { static { System.out.println("initialized"); } }
                public class Main {
                    public static void main(String[] names) throws Exception {
                        System.out.println(new Quiet[0].length);
                        for (String name : names) {
                            try {
                                Class.forName(name);
                            } catch (ClassNotFoundException | Error e) {
                                System.out.println(e);
                            }
                        }
                        try {
                            String.class.getMethod(names[3]).invoke("");
                        } catch (Error e) {
                            System.out.println(e);
                        }
                    }
                }
                """, scratch);

        Run run = Run.of(program.build(Toolchain.CLANG_O0), "app.Unknown", "app.Quiet", "app.Absent", "stripIndent");

        assertThat(run.output().lines())
                .containsExactly(
                        "0",
                        "java.lang.LeftOutError: winnow left out the class app.Unknown;"
                                + " to keep it, add the rule: -keep class app.Unknown { *; }",
                        "java.lang.LeftOutError: winnow left out the static initializer of app.Quiet;"
                                + " to keep it, add the rule: -keep class app.Quiet { *; }",
                        "java.lang.ClassNotFoundException: app.Absent",
                        "java.lang.ClassNotFoundException: stripIndent",
                        "java.lang.LeftOutError: winnow left out java.lang.String.stripIndent;"
                                + " to keep it, add the rule: -keep class java.lang.String { *** stripIndent(...); }");
    }

    @Test
    void loadingAClassByNameBringsNoDescriptionsAndNoResources() throws IOException {
        Analysis analysis = withResource("Class.forName(\"app.Main\").newInstance().getClass().getSimpleName()")
                .analyse(Target.HOST);

        assertThat(generated(analysis, Options.defaults())).doesNotContain("winnow_description", "the resource's text");
    }

    @Test
    void aResourceOfTheBundleIsReadThereAndNotEmbedded() throws IOException {
        ProgramToTranslate program =
                withResource("new String(Main.class.getResourceAsStream(\"a.txt\").readAllBytes())");
        Analysis analysis = program.analyse(Target.HOST);
        Options bundled =
                Options.defaults().withBundledFiles(Map.of(program.classes().resolve("app/a.txt"), "a.txt"));
        Path executable = program.build(Toolchain.CLANG_O0, bundled);
        Files.writeString(executable.resolveSibling("a.txt"), "the bundle's text");

        assertThat(generated(analysis, Options.defaults())).contains("the resource's text");
        assertThat(generated(analysis, bundled)).doesNotContain("the resource's text");
        assertThat(Run.of(executable).output()).isEqualTo("the bundle's text\n");
    }

    private ProgramToTranslate withResource(String printed) throws IOException {
        String main = "package app; public class Main { public static void main(String[] arguments) throws Exception {"
                + " System.out.println(" + printed + "); } }";
        return ProgramToTranslate.ofFiles(
                Map.of("src/app/Main.java", main, "resources/app/a.txt", "the resource's text"), scratch);
    }

    private static String generated(Analysis analysis, Options options) {
        return Translator.translate(analysis, options).files().entrySet().stream()
                .filter(file -> file.getKey().startsWith("winnow_java_"))
                .map(file -> new String(file.getValue(), ISO_8859_1))
                .collect(Collectors.joining());
    }
}
