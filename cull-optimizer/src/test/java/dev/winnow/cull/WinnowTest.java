package dev.winnow.cull;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.jar;
import static dev.winnow.cull.input.TestFiles.read;
import static dev.winnow.cull.input.TestFiles.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.report.Counts;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    @Test
    void theManifestsClassPathIsFollowedAndCarriedOver() throws Exception {
        Map<String, byte[]> classes = compile(
                """
                package app;
                public class Main extends near.Task {
                    public static void main(String[] a) { new Main().start(); second.Second.run(); }
                    @Override protected void work() { System.out.println("work"); }
                    public void dead() {}
                }""",
                "package near;\npublic abstract class Task extends far.Base {}",
                "package far;\npublic abstract class Base { protected abstract void work(); public void start() { work(); } }",
                "package second;\npublic class Second { public static void run() { own.Own.run(); } }",
                "package own;\npublic class Own { public static void run() { System.out.println(\"own\"); } }");
        Files.createDirectories(temp.resolve("app/my lib"));
        Files.createDirectories(temp.resolve("else where"));
        Files.writeString(temp.resolve("app/broken.jar"), "no jar");
        String urls = ". my%20lib/a+b.jar gone.jar broken.jar 100% ../else%20where/second.jar";
        Path app = jarOf(
                "app/app.jar",
                classes,
                "app/",
                "meta-inf/manifest.mf",
                "Main-Class: app.Main\nClass-Path: " + urls + "\n");
        jarOf("app/my lib/a+b.jar", classes, "near/", EntryNames.MANIFEST, "Class-Path: far.jar a+b.jar\n");
        Path far = jarOf("app/my lib/far.jar", classes, "far/");
        Path second = jarOf("else where/second.jar", classes, "second/", EntryNames.MANIFEST, "Class-Path: own.jar\n");
        jarOf("else where/own.jar", classes, "own/");
        Path out = temp.resolve("app/out.jar");

        assertThat(cull(out, app, second).warnings()).isEmpty();

        assertThat(read(out)).containsOnlyKeys(EntryNames.MANIFEST, "app/Main.class", "second/Second.class");
        assertThat(texts(out).get("app/Main.class")).doesNotContain("dead");
        try (JarFile jar = new JarFile(out.toFile())) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path"))
                    .isEqualTo(". my%20lib/a+b.jar gone.jar broken.jar 100% ../else%20where/own.jar");
        }
        assertThatThrownBy(() -> cull(far, app)).hasMessageContaining("never overwrites");
    }

    @Test
    void whatALibraryNamesInTheInputsStays() throws Exception {
        Map<String, byte[]> classes = compile("""
                package app;
                public class Main {
                    public static void main(String[] a) throws Exception {
                        System.out.println(lib.Facade.bind() + lib.Facade.byName() + lib.Facade.greeter().twice());
                        System.out.println(new lib.Facade.Plugin().inherited() + lib.Facade.class.getMethods().length);
                    }
                    public static class Binding {
                        public static int count = 3;
                        public String name() { return "bound"; }
                        public void dead() {}
                    }
                    public static class Named { @Override public String toString() { return "named"; } }
                    public interface Greeter { String once(); default String twice() { return once() + once(); } }
                    public abstract static class Base { public String inherited() { return "base"; } private void dead() {} }
                    public static class InASignature {}
                }""", """
                package lib;
                import app.Main;
                public class Facade {
                    public static String bind() { return new Main.Binding().name() + Main.Binding.count; }
                    public static String byName() throws Exception {
                        return Class.forName("app.Main$Named").getConstructor().newInstance().toString();
                    }
                    public static Main.Greeter greeter() { return () -> "hi"; }
                    public static void take(Main.InASignature[] unused) {}
                    public static class Plugin extends Main.Base {}
                }""");
        Path app = jarOf("app.jar", classes, "app/");
        Path lib = jarOf("lib.jar", classes, "lib/", "../odd.txt", "a library is never unpacked");
        Path out = temp.resolve("out.jar");

        CullResult result = Winnow.cull(
                Program.builder().input(app).library(lib).mainClass("app.Main").build(), out);

        assertThat(java("-cp", out + File.pathSeparator + lib, "app.Main"))
                .isEqualTo(java("-cp", app + File.pathSeparator + lib, "app.Main"))
                .startsWith("bound3namedhihi\nbase");
        new Culled(result.analysis()).assertRemoved("app.Main$Binding.dead()", "app.Main$Base.dead()");
    }

    @Test
    void aLibraryCanReflectOnItsClassLiterals() throws Exception {
        Map<String, byte[]> classes = compile(
                "package app;\npublic class Main { public static void main(String[] a) throws Exception { lib.Maker.run(); } }",
                "package app;\npublic class InCode {}",
                "package app;\npublic class InAnnotation {}",
                "package app;\npublic class Dead {}",
                """
                package lib;
                import java.lang.annotation.*;
                public class Maker {
                    @Retention(RetentionPolicy.RUNTIME) @interface Makes { Class<?>[] value(); }
                    @Makes(app.InAnnotation.class) static class Plan {}
                    public static void run() throws Exception {
                        app.InCode.class.getConstructor().newInstance();
                        Plan.class.getAnnotation(Makes.class).value()[0].getConstructor().newInstance();
                        System.out.println("made");
                    }
                }""");
        Path lib = jarOf("lib.jar", classes, "lib/");
        Path out = temp.resolve("out.jar");
        Program.Builder program = Program.builder().input(jarOf("app.jar", classes, "app/"));

        Winnow.cull(program.library(lib).mainClass("app.Main").build(), out);

        assertThat(java("-cp", out + File.pathSeparator + lib, "app.Main")).isEqualTo("made\n");
        assertThat(read(out)).doesNotContainKey("app/Dead.class");
    }

    @Test
    void aLibraryMayHoldLaterClassesAndFilesThatAreNone() throws Exception {
        Map<String, byte[]> classes = compile(
                "package app;\npublic class Main { public static void main(String[] a) { new lib.Plain(); } public static void hook() {} }",
                "package lib;\npublic class Plain {}",
                "package lib;\npublic class Later { void run() { app.Main.hook(); } }");
        classes.get("lib/Later.class")[7] = 120;
        Program program = Program.builder()
                .input(jarOf("app.jar", classes, "app/"))
                .library(jarOf("lib.jar", classes, "lib/", "lib/Junk.class", "not a class", "lib/Empty.class", ""))
                .mainClass("app.Main")
                .build();
        new Culled(Winnow.cull(program).analysis()).assertLive("app.Main.hook()");
    }

    @Test
    void classesThatOnlyTheProgramsOwnLoaderFindsStay() throws Exception {
        Map<String, byte[]> classes = compile(
                """
                public class Main {
                    public static void main(String[] a) throws Exception {
                        var folder = new java.net.URL[] {Main.class.getResource("/PLUGINS/")};
                        ((Runnable) new java.net.URLClassLoader(folder).loadClass(a[0]).newInstance()).run();
                    }
                    public static void greet() { System.out.println("hello"); }
                }""",
                "public class Plugin implements Runnable { public void run() { Main.greet(); } }",
                "public class Plain { public static void main(String[] a) {} }");
        classes.put("PLUGINS/Plugin.class", classes.remove("Plugin.class"));
        Path app = jarOf("app.jar", classes, "", EntryNames.MANIFEST, "Main-Class: Main\n", "PLUGINS/", "");
        Path out = temp.resolve("out.jar");

        cull(out, app);
        assertThat(java("-jar", out, "Plugin"))
                .isEqualTo(java("-jar", app, "Plugin"))
                .isEqualTo("hello\n");

        Winnow.cull(Program.builder().input(app).mainClass("Plain").build(), out);
        assertThat(read(out)).containsOnlyKeys(EntryNames.MANIFEST, "Plain.class");
    }

    @Test
    void filesThatProgramsReadFromEveryJarAreJoinedByTheirFormat() throws Exception {
        String factories = "META-INF/spring.factories";
        String imports = "META-INF/spring/a.AutoConfiguration.imports";
        String plugins = "META-INF/org/apache/logging/log4j/core/config/plugins/Log4j2Plugins.dat";
        Path app = jarOf(
                "app.jar",
                compile("public class Main { public static void main(String[] a) {} }"),
                "",
                EntryNames.MANIFEST,
                "Main-Class: Main\n",
                factories,
                "# ours\r\nListener=a.One,\\\r\n  a.Caf\\u00e9\r\nOurs=a.Two",
                imports,
                "a.One",
                plugins,
                "\0\0\0\1first",
                "reference.conf",
                "port = 1");
        Path lib = jarOf(
                "lib.jar",
                Map.of(),
                "",
                factories,
                "Listener : b.One\n",
                imports,
                "b.One\n",
                plugins,
                "\0\0\0\2second",
                "reference.conf",
                "port = 2");
        Path out = temp.resolve("out.jar");

        assertThat(cull(out, app, lib).warnings()).isEmpty();

        assertThat(texts(out))
                .containsEntry(factories, "Listener=a.One,a.Caf\\u00E9,b.One\nOurs=a.Two\n")
                .containsEntry(imports, "a.One\nb.One\n")
                .containsEntry(plugins, "\0\0\0\3firstsecond")
                .containsEntry("reference.conf", "port = 2\nport = 1");
        assertThatThrownBy(() -> cull(out, app, jarOf("bad.jar", Map.of(), "", plugins, "")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Log4j2Plugins.dat", "cut short");
    }

    @Test
    void rulesCanStandInForAMainClassThatTheManifestOnlyClaims() throws Exception {
        Map<String, byte[]> classes = compile("public class Api {} class Dead {}");
        Program.Builder program =
                Program.builder().input(jarOf("lib.jar", classes, "", EntryNames.MANIFEST, "Main-Class: Demo\n"));
        assertThatThrownBy(() -> Winnow.cull(program.build())).hasMessageContaining("Demo is not in the inputs");

        program.rules(Files.writeString(temp.resolve("keep.pro"), "-keep class Api"));
        CullResult result = Winnow.cull(program.build());
        assertThat(result.classes()).isEqualTo(new Counts(2, 1));
        assertThat(result.warnings()).singleElement().asString().contains("Main-Class, Demo,");

        assertThatThrownBy(() -> Winnow.cull(program.mainClass("Api.class").build()))
                .hasMessageEndingWith("Api.class is not in the inputs; did you mean Api?");
    }

    @Test
    void aJavaFxApplicationNeedsNoMainMethod() throws Exception {
        Map<String, byte[]> classes = compile(
                "package javafx.application;\npublic abstract class Application { public abstract void start(); }",
                "public class App extends javafx.application.Application { public void start() {} void dead() {} }");
        Program program = Program.builder()
                .input(jarOf("app.jar", classes, "App", EntryNames.MANIFEST, "Main-Class: App\n"))
                .library(jarOf("javafx.jar", classes, "javafx"))
                .build();
        new Culled(Winnow.cull(program).analysis())
                .assertLive("App.<init>()", "App.start()")
                .assertRemoved("App.dead()");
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
        return read(new ProgramToCull(temp).compile(sources).classes());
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

    private static String java(Object... arguments) {
        return Run.java(arguments).output();
    }

    private static void run(String tool, Object... arguments) {
        Run.of(Tools.java().resolveSibling(tool), arguments).succeeded();
    }
}
