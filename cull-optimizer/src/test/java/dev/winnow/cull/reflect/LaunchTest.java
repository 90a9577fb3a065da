package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Winnow;
import dev.winnow.testtools.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the JVM finds through manifests, module descriptors, service files and system properties. */
class LaunchTest {
    @TempDir
    Path folder;

    private Path cull(Path input, String mainClass) {
        Path jar = folder.resolve("culled.jar");
        Program program = Program.builder().input(input).mainClass(mainClass).build();
        Jvm.assertDeadMethodsAreGone(Winnow.cull(program, jar).analysis());
        return jar;
    }

    @Test
    void theManifestsAgentsRun() throws Exception {
        ProgramToCull program = Snippet.compile(folder, "", "print(\"main\");").compile("""
                public class Early {
                    public static void premain(String options) { System.out.println("premain"); }
                    public static void dead() { }
                }""", """
                public class Launcher {
                    public static void agentmain(String options) { System.out.println("agentmain"); }
                }""");
        Path manifest =
                program.write("manifest.txt", "Premain-Class: Early\nLauncher-Agent-Class: Launcher\n".getBytes(UTF_8));
        Path input = folder.resolve("app.jar");
        Run.tool(
                        "jar",
                        "cfm",
                        input.toString(),
                        manifest.toString(),
                        "-C",
                        program.classes().toString(),
                        ".")
                .succeeded();
        Path jar = cull(input, "Main");
        assertThat(Jvm.run("-javaagent:" + jar, "-jar", jar))
                .isEqualToNormalizingNewlines("premain\nagentmain\nmain\n");
    }

    @Test
    void providesClausesAndProviderMethodsAreFollowed() throws Exception {
        ProgramToCull program = new ProgramToCull(folder);
        Path descriptor = program.write("module/module-info.java", """
                module shop {
                    uses shop.Main.Codec;
                    provides shop.Main.Codec with shop.Main.Made, shop.Main.Factory;
                    provides shop.Main.Unloaded with shop.Main.Idle;
                }""".getBytes(UTF_8));
        Path main = program.write("module/shop/Main.java", """
                package shop;
                public class Main {
                    public interface Codec { String name(); }
                    public interface Unloaded { }
                    public static class Made implements Codec { public String name() { return "made"; } }
                    public static class Factory { public static Codec provider() { return () -> "provided"; } }
                    public static class Idle implements Unloaded { public Idle() { dead(); } void dead() { } }
                    public static void main(String[] args) {
                        java.util.ServiceLoader.load(Codec.class).forEach(codec -> System.out.println(codec.name()));
                    }
                }""".getBytes(UTF_8));
        Run.tool("javac", "-nowarn", "-d", program.classes().toString(), descriptor.toString(), main.toString())
                .succeeded();
        assertThat(Jvm.run("-p", cull(program.classes(), "shop.Main"), "-m", "shop/shop.Main"))
                .isEqualToNormalizingNewlines("made\nprovided\n");
    }

    @Test
    void servicesOfUnknownTypeAndNamesHandedToTheJdkAreFollowed() throws Exception {
        ProgramToCull program = Snippet.compile(folder, "interface Codec { }", """
                for (Class<?> service : List.of(Codec.class)) ServiceLoader.load(service).forEach(Main::print);
                System.setProperty("java.util.logging.manager", "logs.Manager");
                print(java.util.logging.LogManager.getLogManager().getClass());""")
                .compile(
                        "package logs;\npublic class Manager extends java.util.logging.LogManager { void dead() { } }",
                        "public class Zip implements Codec { public String toString() { return \"zip\"; } }");
        program.write("classes/META-INF/services/Codec", "Zip\r\n".getBytes(UTF_8));
        assertThat(Jvm.run("-jar", cull(program.classes(), "Main")))
                .isEqualToNormalizingNewlines("zip\nclass logs.Manager\n");
    }
}
