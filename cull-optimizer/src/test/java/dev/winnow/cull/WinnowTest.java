package dev.winnow.cull;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.jar;
import static dev.winnow.cull.input.TestFiles.read;
import static dev.winnow.cull.input.TestFiles.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.report.Counts;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/** Several jars become one, which must behave on HotSpot as their class path did. */
class WinnowTest {
    private static final String SERVICE = "META-INF/services/java.lang.Runnable";

    @TempDir
    Path temp;

    @Test
    void theMergedJarRunsAsTheClassPathDid() throws Exception {
        Map<String, byte[]> classes = compile("""
                package app;
                public class Main {
                    static int deadField;
                    static void dead() {}
                    public static void main(String[] args) throws Exception {
                        for (Runnable r : java.util.ServiceLoader.load(Runnable.class)) r.run();
                        System.out.println(lib.Two.class.getPackage().getImplementationVersion());
                        System.out.println(Main.class.getPackage().getImplementationVersion());
                        System.out.println(new String(Main.class.getResourceAsStream("/same.txt").readAllBytes()));
                    }
                    public static class One implements Runnable { public void run() { System.out.println(1); } }
                    static class Dead {}
                }""", """
                package lib;
                public class Two implements Runnable { public void run() { System.out.println(2); } }""");
        Path app = jarOf(
                "app.jar",
                classes,
                "app/",
                EntryNames.MANIFEST,
                """
                        Main-Class: app.Main
                        Implementation-Version: 1.0
                        Class-Path: lib.jar other.jar
                        """,
                SERVICE,
                "app.Main$One # no last newline",
                "same.txt",
                "first",
                "META-INF/LICENSE",
                "ours");
        Path lib = jarOf(
                "lib.jar",
                classes,
                "lib/",
                EntryNames.MANIFEST,
                "Implementation-Version: 2.0\n",
                SERVICE,
                "lib.Two\r\n",
                "same.txt",
                "second",
                "META-INF/LICENSE",
                "theirs");
        Path out = temp.resolve("out/culled.jar");

        CullResult result = cull(out, app, lib);

        assertThat(java("-jar", out)).isEqualTo(java("-jar", app)).isEqualTo("1\n2\n2.0\n1.0\nfirst\n");
        assertThat(result.classes()).isEqualTo(new Counts(4, 3));
        assertThat(result.fields()).isEqualTo(new Counts(1, 0));
        assertThat(result.warnings()).singleElement().asString().contains("app.jar!/same.txt");
        assertThat(texts(out)).containsEntry("META-INF/LICENSE", "ours\ntheirs");
        assertThat(texts(out).get(EntryNames.MANIFEST)).contains("Class-Path: other.jar\r\n");

        cull(temp.resolve("again.jar"), app, lib);
        assertThat(temp.resolve("again.jar")).hasSameBinaryContentAs(out);
        cull(temp.resolve("folder"), app, lib);
        assertThat(texts(temp.resolve("folder"))).isEqualTo(texts(out));
    }

    @Test
    void everyReleaseOfAMultiReleaseJarStaysValid() throws Exception {
        Map<String, byte[]> classes = compile("""
                public class Main { public static void main(String[] a) { System.out.println(Version.name()); } }
                class Version { static String name() { return Names.old(); } static void dead() {} }
                class Names { static String old() { return "base"; } static String recent() { return "eleven"; } }""");
        byte[] eleven = compile(
                        "class Version { static String name() { return Names.recent(); } static void dead() {} }")
                .get("Version.class");
        classes.put("META-INF/versions/11/Version.class", eleven);
        Path plain = jarOf("plain.jar", Map.of(), "", "a.txt", "plain", "META-INF/versions/11/b.txt", "never seen");
        Path multi = jarOf(
                "multi.jar",
                classes,
                "",
                EntryNames.MANIFEST,
                "Multi-Release: true\n",
                "META-INF/versions/11/a.txt",
                "hidden by the first jar",
                "META-INF/versions/11/c.txt",
                "seen");
        Path out = temp.resolve("out.jar");

        Winnow.cull(
                Program.builder().input(plain).input(multi).mainClass("Main").build(), out);

        assertThat(java("-jar", out)).isEqualTo("eleven\n");
        assertThat(java("-Djdk.util.jar.version=8", "-jar", out)).isEqualTo("base\n");
        assertThat(texts(out).get("META-INF/versions/11/Version.class")).doesNotContain("dead");
        assertThat(texts(out).keySet())
                .filteredOn(name -> name.endsWith(".txt"))
                .containsExactly("META-INF/versions/11/c.txt", "a.txt");
    }

    @Test
    void dropsTheSignatureAndSaysSo() throws Exception {
        Path app = jarOf(
                "app.jar",
                compile("public class Main { public static void main(String[] a) {} }"),
                "",
                EntryNames.MANIFEST,
                "Manifest-Version: 1.0\nMain-Class: Main\n");
        Path keys = temp.resolve("keys.p12");
        run("keytool", "-genkeypair", "-keyalg", "EC", "-dname", "CN=test", "-keystore", keys, "-storepass", "secret");
        run("jarsigner", "-keystore", keys, "-storepass", "secret", app, "mykey");
        Path out = temp.resolve("out.jar");

        assertThat(cull(out, app).warnings()).singleElement().asString().contains("app.jar is signed");

        assertThat(java("-jar", out)).isEmpty();
        assertThat(read(out)).containsOnlyKeys(EntryNames.MANIFEST, "Main.class");
        try (JarFile jar = new JarFile(out.toFile())) {
            assertThat(jar.getManifest().getEntries()).isEmpty();
        }
    }

    @Test
    void modulesBecomeOneModuleWithoutWhatWasRemoved() throws Exception {
        Map<String, byte[]> classes = compile(
                "package app;\npublic class Main { public static void main(String[] a) { lib.Used.run(); } }",
                "package lib;\npublic class Used { public static void run() { System.out.println(java.sql.JDBCType.BIT); } }",
                "package lib.dead;\npublic interface Service { class Provider implements Service {} }");
        classes.put("module-info.class", module("app", module -> module.visitRequire("lib", 0, null)));
        Path app = jarOf("app.jar", classes, "(app/|module)", EntryNames.MANIFEST, "Main-Class: app.Main\n");
        classes.put("module-info.class", module("lib", module -> {
            module.visitRequire("java.sql", 0, null);
            module.visitExport("lib", 0);
            module.visitExport("lib/dead", 0);
            module.visitUse("lib/dead/Service");
            module.visitProvide("lib/dead/Service", "lib/dead/Service$Provider");
        }));
        Path lib = jarOf("lib.jar", classes, "(lib/|module)");
        Path out = temp.resolve("out.jar");

        assertThat(cull(out, app, lib).warnings()).isEmpty();
        assertThat(java("-p", out, "-m", "app/app.Main"))
                .isEqualTo(java("-p", app + File.pathSeparator + lib, "-m", "app/app.Main"));

        assertThat(cull(out, app, jarOf("plain.jar", classes, "lib/")).warnings())
                .singleElement()
                .asString()
                .contains("plain.jar is not");
        assertThat(read(out)).doesNotContainKey("module-info.class");
    }

    private static byte[] module(String name, Consumer<ModuleVisitor> directives) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V11, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = writer.visitModule(name, 0, null);
        module.visitRequire("java.base", Opcodes.ACC_MANDATED, null);
        directives.accept(module);
        module.visitEnd();
        return writer.toByteArray();
    }

    private Map<String, byte[]> compile(String... sources) throws IOException {
        return read(new TestProgram(temp).compile(sources).classes());
    }

    /** A jar of the classes whose names start with the pattern, and of the texts. */
    private Path jarOf(String name, Map<String, byte[]> classes, String pattern, String... namesAndTexts)
            throws IOException {
        Map<String, byte[]> files = new TreeMap<>(classes);
        files.keySet().removeIf(entry -> !entry.matches(pattern + ".*"));
        files.putAll(files(namesAndTexts));
        return jar(temp.resolve(name), files);
    }

    private static CullResult cull(Path out, Path... inputs) {
        Program.Builder program = Program.builder();
        List.of(inputs).forEach(program::input);
        return Winnow.cull(program.build(), out);
    }

    private static String java(Object... arguments) throws IOException, InterruptedException {
        return run("java", arguments);
    }

    private static String run(String tool, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/" + tool));
        List.of(arguments).forEach(argument -> command.add(argument.toString()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
