package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** {@code record} and {@code audit}. The code that reflects is no input, as a test is none, so only the recording can tell. */
class RecordedRunsTest {
    private static final String MAIN = "package app; public class Main { public static void main(String[] a) {} }";

    private Path folder;
    private Path app;
    private Path runs;
    private String recorder;

    @BeforeEach
    void writeRecorder(@TempDir Path temp) {
        folder = temp;
        app = folder.resolve("app");
        runs = folder.resolve("recorded runs");
        recorder = Run.winnow("record", runs).output().strip();
    }

    @Test
    void theRulesMakeEveryKindOfReflectionWork() throws IOException {
        compileApp(
                "public class Plugin extends Base { public Plugin() {} void dead(Loaded l, Probed p) {} }",
                "class Base { static String text = \"base\"; public String toString() { return text; } }",
                "public class Listed { public static int count = 7; public void unused() {} private Listed(int i) {} }",
                "public class Probed { void dead() {} }",
                "public class Loaded { void dead() {} }",
                "public class Handled { public static long total = 3; public void never() {} void dead() {} }",
                "public class Outer { public static class Inner {} }",
                "public record Point(int x) {}",
                "public enum Size { SMALL, LARGE }",
                "@Retention(RetentionPolicy.RUNTIME) public @interface Sized { Size value() default Size.LARGE; }",
                "@Sized public class Box {}",
                "public interface Greeter { String name(); default String greet() { return \"hi \" + name(); } }",
                "public class Saved implements java.io.Serializable { Object readResolve() { return \"saved\"; } }",
                "public class Template { static String body() { return \"copied text\"; } }",
                "public class Unseen {}");
        String rules = mend("""
                show(Class.forName("app.Plugin").getConstructor().newInstance());
                show(Class.forName("app.Listed").getDeclaredMethods(), Class.forName("app.Listed").getDeclaredConstructors());
                show(Class.forName("app.Listed").getFields()[0].get(null));
                show(Check.class.getClassLoader().loadClass("app.Loaded"), Class.forName("[Lapp.Probed;"));
                Class<?> handled = Class.forName("app.Handled");
                show(MethodHandles.lookup().findVirtual(handled, "never", MethodType.methodType(void.class)));
                show(MethodHandles.lookup().findStaticVarHandle(handled, "total", long.class).get());
                show(Class.forName("app.Outer").getClasses(), Class.forName("app.Point").getRecordComponents()[0].getAccessor());
                show(Class.forName("app.Box").getAnnotations());
                Class<?>[] greeter = {Class.forName("app.Greeter")};
                Object proxy = Proxy.newProxyInstance(Check.class.getClassLoader(), greeter,
                        (self, method, a) -> method.isDefault() ? InvocationHandler.invokeDefault(self, method) : "you");
                show(greeter[0].getMethod("greet").invoke(proxy));
                var bytes = new ByteArrayOutputStream();
                new ObjectOutputStream(bytes).writeObject(Class.forName("app.Saved").getConstructor().newInstance());
                show(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
                show(new String(Check.class.getResourceAsStream("/app/Template.class").readAllBytes()).contains("copied text"));
                """);
        assertThat(rules)
                .contains("-keep,exactly class app.Plugin { <init>(); }\n", "-keep,declarations class app.Probed\n")
                .doesNotContain("dead", "Unseen", "toString");
        assertThat(Run.winnow("why", "app.*.dead", app, "--main", "app.Main", "--rules", folder.resolve("found.pro"))
                        .output())
                .doesNotContain(" is kept");
    }

    @Test
    void theRulesStandInForTheGuesses() throws IOException {
        compileApp(
                """
                public class Beans {
                    public static Object get(String name) throws Exception {
                        Object bean = Class.forName(name).getConstructor().newInstance();
                        return java.beans.Introspector.getBeanInfo(bean.getClass(), Object.class)
                                .getPropertyDescriptors()[0].getReadMethod().invoke(bean);
                    }
                }""",
                "public class Cart { public int getTotal() { return 3; } void dead() {} }",
                "public class Unused {}");
        assertThat(mend("show(app.Beans.get(\"app.Cart\"));"))
                .contains("int getTotal();")
                .doesNotContain("dead", "Unused");
    }

    @Test
    void classesOutsideTheInputsStillLink() throws IOException {
        compileApp(
                "public interface Shape { int sides(); int dead(); }",
                "public class Square implements Shape { public int sides() { return 4; } public int dead() { return 0; } }",
                "public abstract class Fixture { protected static int shared; protected Fixture() {} }",
                "public class Failure extends RuntimeException {}");
        assertThat(mend("""
                app.Shape shape = new app.Square();
                class Case extends app.Fixture { int next() { return ++shared; } }
                try { show(shape.sides(), new Case().next()); } catch (app.Failure e) { show(e); }
                """)).doesNotContain("dead");
    }

    @Test
    void childJvmsAndShutdownHooksCountThoughTheJvmIsHalted() throws IOException {
        compileApp(
                "public class Child { public static void main(String[] a) { System.out.println(\"child\"); } }",
                "public class Late { public static String word() { return \"late\"; } }");
        mend("""
                new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-cp", System.getProperty("java.class.path"),
                        "app.Child").inheritIO().start().waitFor();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    Thread.currentThread().interrupt();
                    show(app.Late.word());
                    Runtime.getRuntime().halt(0);
                }));
                """);
        assertThat(runs.toFile().list()).containsExactlyInAnyOrder("recorder.jar", "1.events", "2.events");
    }

    @Test
    void whatJniLooksUpStays() throws IOException {
        compileApp("""
                public class Bridge {
                    static int callback(Peer peer) { return 1; }
                    static native void never(Peer peer);
                    static void dead() {}
                    public static void load(String library) { System.load(library); }
                }""", "public class Peer { void onEvent() {} void dead() {} }");
        Path source = Files.writeString(folder.resolve("bridge.c"), """
                #include <jni.h>
                JNIEXPORT jint JNI_OnLoad(JavaVM *vm, void *unused) {
                    JNIEnv *env;
                    (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8);
                    (*env)->GetStaticMethodID(env, (*env)->FindClass(env, "app/Bridge"), "callback", "(Lapp/Peer;)I");
                    (*env)->GetMethodID(env, (*env)->FindClass(env, "app/Peer"), "onEvent", "()V");
                    return JNI_VERSION_1_8;
                }
                """);
        Path include = Path.of(System.getProperty("java.home"), "include");
        Path library = folder.resolve("bridge.so");
        List<String> headers =
                List.of("-I" + include, "-I" + include.resolve("linux"), "-I" + include.resolve("darwin"));
        Run.of("cc", "-shared", "-fPIC", headers, "-o", library, source).succeeded();
        assertThat(mend("app.Bridge.load(\"" + library + "\"); show(1);")).doesNotContain("dead");
    }

    @Test
    void oddNamesAndMethodsWithNoRoomForAProbeAreKept() throws IOException {
        compileApp();
        Files.write(app.resolve("app/Odd.class"), classWith("app/Odd", "adds, or (else) #1!", 1));
        Files.write(app.resolve("app/Full.class"), classWith("app/Full", "run", 65_535));
        mend("""
                for (String name : new String[] {"app.Odd", "app.Full"}) {
                    show(Class.forName(name).getDeclaredMethods()[0].invoke(null));
                }
                """);
    }

    @Test
    void theProgramSeesNeitherWinnowsLibrariesNorAnOpenJdk() throws IOException {
        compileApp();
        Path check = compileCheck("""
                show(Check.class.getResource("/org/objectweb/asm/Type.class"), String.class.getDeclaredField("hash").trySetAccessible());
                """);
        assertThat(Run.java(recorder, recorder, "-cp", check, "Check").output()).isEqualTo("[null, false]\n");
        assertThat(audit().err()).contains("shows nothing about the cull");
    }

    @Test
    void badRecordingsAreRefused() throws IOException {
        compileApp();
        audit().refused("recorded runs holds no recorded run");
        Files.writeString(runs.resolve("1.events"), "some text of a user's");
        audit().refused("1.events is damaged");
        Run.winnow("record", folder.resolve("a=b")).refused("a=b", "'='");
    }

    /** Records the statements, checks that they fail without the rules and work with them, and returns the rules. */
    private String mend(String statements) throws IOException {
        Path check = compileCheck(statements);
        String expected = run(check, app).output();
        assertThat(run(check, app, recorder).output()).isEqualTo(expected).isNotEmpty();
        Path culled = folder.resolve("culled.jar");
        Run.winnow("cull", program(), "--out", culled).succeeded();
        assertThat(run(check, culled).out()).isNotEqualTo(expected);

        Path rules = folder.resolve("found.pro");
        Run printed = audit();
        assertThat(printed.status()).isEqualTo(Command.CHECK_FAILED);
        audit("--out", rules).succeeded();
        assertThat(printed.out()).endsWith(Files.readString(rules));
        assertThat(Run.winnow("cull", program(), "--rules", rules, "--out", culled)
                        .succeeded()
                        .err())
                .isEmpty();
        assertThat(run(check, culled).output()).isEqualTo(expected);
        assertThat(audit("--rules", rules).output()).contains("All that the runs used is kept.");
        return Files.readString(rules);
    }

    private List<Object> program() {
        return List.of(app, "--main", "app.Main", "--no-guesses");
    }

    private Run audit(Object... options) {
        return Run.winnow("audit", runs, program(), options);
    }

    private static Run run(Path check, Path program, String... options) {
        return Run.java(options, "-cp", check + File.pathSeparator + program, "Check");
    }

    private void compileApp(String... classes) throws IOException {
        Path sources = Files.createDirectory(folder.resolve("src"));
        List<Path> files = new ArrayList<>(List.of(Files.writeString(sources.resolve("Main.java"), MAIN)));
        for (String text : classes) {
            Matcher name =
                    Pattern.compile("(?:class|interface|enum|record) (\\w+)").matcher(text);
            assertThat(name.find()).isTrue();
            files.add(Files.writeString(
                    sources.resolve(name.group(1) + ".java"), "package app; import java.lang.annotation.*; " + text));
        }
        Run.tool("javac", "-d", app, files).succeeded();
    }

    private Path compileCheck(String statements) throws IOException {
        Path source = Files.writeString(folder.resolve("Check.java"), """
                import java.io.*;
                import java.lang.invoke.*;
                import java.lang.reflect.*;
                public class Check {
                    static void show(Object... values) { System.out.println(java.util.Arrays.deepToString(values)); }
                    public static void main(String[] arguments) throws Throwable { %s }
                }""".formatted(statements));
        Path check = folder.resolve("check");
        Run.tool("javac", "-nowarn", "-cp", app, "-d", check, source).succeeded();
        return check;
    }

    private static byte[] classWith(String name, String method, int codeBytes) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor code = type.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, method, "()V", null, null);
        for (int i = 1; i < codeBytes; i++) {
            code.visitInsn(Opcodes.NOP);
        }
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        return type.toByteArray();
    }
}
