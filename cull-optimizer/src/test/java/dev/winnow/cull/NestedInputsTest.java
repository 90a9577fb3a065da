package dev.winnow.cull;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.jar;
import static dev.winnow.cull.input.TestFiles.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.input.TestFiles;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Executable jars and wars, with a launcher and a servlet API of the test's own. */
class NestedInputsTest {
    /** Like Spring Boot's, it refuses a nested jar that is deflated. */
    private static final String LAUNCHER = """
            package boot;
            import java.net.*;
            import java.nio.file.*;
            import java.util.*;
            import java.util.jar.*;
            public class Launcher {
                public static void main(String[] arguments) throws Exception {
                    JarFile jar = new JarFile(System.getProperty("java.class.path"));
                    List<URL> urls = new ArrayList<>();
                    for (JarEntry entry : Collections.list(jar.entries())) {
                        if (entry.getName().endsWith("-INF/classes/")) {
                            urls.add(0, new URL("jar:file:" + jar.getName() + "!/" + entry.getName()));
                        } else if (entry.getName().endsWith(".jar") && entry.getMethod() == JarEntry.STORED) {
                            Path copy = Path.of(jar.getName() + urls.size());
                            urls.add(Files.write(copy, jar.getInputStream(entry).readAllBytes()).toUri().toURL());
                        }
                    }
                    ClassLoader loader = new URLClassLoader(urls.toArray(new URL[0]));
                    Thread.currentThread().setContextClassLoader(loader);
                    loader.loadClass(jar.getManifest().getMainAttributes().getValue("Start-Class"))
                            .getMethod("main", String[].class).invoke(null, (Object) arguments);
                }
            }""";

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"BOOT-INF/", "WEB-INF/"})
    void anExecutableJarIsCulledInsideAndStillStarts(String top) throws IOException {
        Path in = executableJar(top);
        Path out = temp.resolve("out.jar");

        CullResult result = Winnow.cull(Program.builder().input(in).build(), out);

        assertThat(result.warnings()).isEmpty();
        assertThat(Run.of(Map.of("JAVA", Tools.java().toString()), out).output())
                .isEqualTo(Run.java("-jar", in).output())
                .isEqualTo("hello from 1.5\n");
        new Culled(result.analysis()).assertRemoved("app.Dead", "app.Main.dead()", "lib.English.dead()", "idle.Idle");
        assertThat(Files.size(out)).isLessThan(Files.size(in));
        try (ZipFile zip = new ZipFile(out.toFile())) {
            assertThat(zip.getEntry(top + "classes/app/Dead.class")).isNull();
            assertThat(zip.getEntry(top + "lib/lib.jar").getComment()).isEqualTo("UNPACK:lib.jar");
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsSubsequence(top + "lib/lib.jar", top + "lib/idle.jar");
            Path idle = Files.write(
                    temp.resolve("idle"),
                    zip.getInputStream(zip.getEntry(top + "lib/idle.jar")).readAllBytes());
            assertThat(read(idle)).isEmpty();
        }

        Winnow.cull(Program.builder().input(out).mainClass("app.Main").build(), temp.resolve("again.jar"));
        assertThat(Run.java("-jar", temp.resolve("again.jar")).output()).isEqualTo("hello from 1.5\n");
    }

    @Test
    void anUnpackedJarAndOutjarsGiveTheSameFiles() throws IOException {
        Path unpacked = temp.resolve("unpacked");
        Winnow.cull(Program.builder().input(executableJar("BOOT-INF/")).build(), unpacked);
        Path rules = Files.writeString(temp.resolve("rules.pro"), "-injars in.jar\n-outjars by-rules");
        Winnow.cull(Program.builder().rules(rules).build());
        Winnow.cull(Program.builder().input(unpacked).build(), temp.resolve("again"));

        assertThat(read(unpacked)).containsKeys("BOOT-INF/lib/lib.jar", "BOOT-INF/classes/app/Main.class");
        assertThat(read(temp.resolve("by-rules"))).usingRecursiveComparison().isEqualTo(read(unpacked));
        assertThat(read(temp.resolve("again"))).containsOnlyKeys(read(unpacked).keySet());
    }

    @Test
    void aWarKeepsWhatItsContainerFinds() throws IOException {
        Map<String, byte[]> classes = compile(
                "package jakarta.servlet.annotation;\n" + annotation("WebServlet", ""),
                "package jakarta.servlet.annotation;\n" + annotation("HandlesTypes", "Class<?>[] value();"),
                "package app; @jakarta.servlet.annotation.WebServlet class Annotated { Annotated() { new Cart(); } }",
                "package app; class InWebXml extends Base {} class Base { public void setSize(int size) {} }",
                "package app; class Cart { public int getTotal() { return 1; } public void dead() {} }",
                "package app; class Imported { static void help() {} } class Dead {}",
                "package app; class Setup implements lib.Hook {}",
                "package lib;\npublic interface Hook {}",
                "package lib; @jakarta.servlet.annotation.HandlesTypes(Hook.class) class Initializer {}",
                "package lib; class Tag {} class Dead {}");
        Map<String, byte[]> library = under("", classes, "lib/");
        library.putAll(files(
                "META-INF/services/jakarta.servlet.ServletContainerInitializer", "lib.Initializer",
                "META-INF/tags.tld", "<tag-class>lib.Tag</tag-class>"));
        Map<String, byte[]> war = under("WEB-INF/classes/", classes, "app/");
        war.put("WEB-INF/lib/lib.jar", Files.readAllBytes(jar(temp.resolve("lib.jar"), library)));
        war.putAll(files(
                "WEB-INF/web.xml", "<servlet-class>\n app.InWebXml </servlet-class>",
                "index.jsp", "<%@ page import=\"app.*\" %> <% Imported.help(); %> ${cart.total}"));
        Path out = temp.resolve("out.war");

        new Culled(Winnow.cull(
                                Program.builder()
                                        .input(jar(temp.resolve("in.war"), war))
                                        .build(),
                                out)
                        .analysis())
                .assertLive("app.Annotated.<init>()", "app.InWebXml.<init>()", "app.Base.setSize(int)")
                .assertLive("app.Cart.getTotal()", "app.Imported.help()", "app.Setup.<init>()")
                .assertLive("lib.Initializer.<init>()", "lib.Tag.<init>()")
                .assertRemoved("app.Cart.dead()", "app.Dead", "lib.Dead");
        assertThat(read(out))
                .containsKeys("index.jsp", "WEB-INF/web.xml")
                .doesNotContainKey("WEB-INF/classes/app/Dead.class");
        try (ZipFile zip = new ZipFile(out.toFile())) {
            assertThat(zip.getEntry("WEB-INF/lib/lib.jar").getMethod()).isEqualTo(ZipEntry.DEFLATED);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPartWhoseBeansTheContainerManagesStaysWhole(boolean annotated) throws IOException {
        Map<String, byte[]> classes = compile(
                "package javax.ws.rs;\n" + annotation("Path", ""),
                "package app; " + (annotated ? "@javax.ws.rs.Path" : "") + " class Orders {}",
                "package app; class Order { public int getId() { return 1; } }",
                "package lib; class Dead {}");
        Map<String, byte[]> war = under("WEB-INF/classes/", classes, "app/");
        war.put("WEB-INF/lib/lib.jar", Files.readAllBytes(jar(temp.resolve("lib.jar"), under("", classes, "lib/"))));
        war.put(annotated ? "notes.txt" : "WEB-INF/beans.xml", new byte[0]);

        new Culled(Winnow.cull(Program.builder()
                                .input(jar(temp.resolve("in.war"), war))
                                .build())
                        .analysis())
                .assertLive("app.Order.getId()")
                .assertRemoved("lib.Dead");
    }

    @Test
    void aDamagedNestedJarIsNamed() throws IOException {
        Path in = jar(temp.resolve("in.war"), files("WEB-INF/lib/bad.jar", "no jar"));
        assertThatThrownBy(() -> Winnow.cull(Program.builder().input(in).build()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("in.war!/WEB-INF/lib/bad.jar is not a jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"app.aar", "APP.EAR"})
    void archivesWhoseClassesWouldStayUnseenAreRefused(String name) throws IOException {
        Path archive = jar(temp.resolve(name), files("classes.jar", ""));
        Program.Builder app = Program.builder().input(executableJar("BOOT-INF/"));
        assertThatThrownBy(() -> Winnow.cull(app.build(), temp.resolve("new-" + name)))
                .hasMessageContainingAll(name, "unpack it");
        assertThatThrownBy(() -> Winnow.cull(app.library(archive).build())).hasMessageContainingAll(name, "unpack it");
        assertThatThrownBy(() -> Winnow.cull(Program.builder().input(archive).build()))
                .hasMessageContainingAll(name, "unpack it");
    }

    private Path executableJar(String top) throws IOException {
        Map<String, byte[]> classes = compile(
                LAUNCHER,
                """
                package app;
                public class Main {
                    public static void main(String[] arguments) {
                        java.util.ServiceLoader.load(lib.Greeter.class).forEach(lib.Greeter::greet);
                    }
                    static void dead() {}
                }
                class Dead {}""",
                "package lib;\npublic interface Greeter { void greet(); }",
                """
                package lib;
                public class English implements Greeter {
                    public void greet() {
                        System.out.println("hello from " + Greeter.class.getPackage().getImplementationVersion());
                    }
                    void dead() {}
                }""",
                "package idle; class Idle {}");
        Map<String, byte[]> library = files(
                "META-INF/MANIFEST.MF",
                "Implementation-Version: 1.5\n",
                "META-INF/services/lib.Greeter",
                "lib.English");
        library.putAll(under("", classes, "lib/"));
        Map<String, byte[]> outer = files(
                "META-INF/MANIFEST.MF", "Main-Class: boot.Launcher\nStart-Class: app.Main\n", top + "classes/", "");
        outer.putAll(under("", classes, "boot/"));
        outer.putAll(under(top + "classes/", classes, "app/"));
        outer.put(top + "lib/lib.jar", Files.readAllBytes(jar(temp.resolve("lib.jar"), library)));
        outer.put(top + "lib/idle.jar", Files.readAllBytes(jar(temp.resolve("idle.jar"), under("", classes, "idle/"))));
        Path jar = temp.resolve("in.jar");
        try (OutputStream out = Files.newOutputStream(jar);
                ZipOutputStream zip = new ZipOutputStream(out)) {
            out.write("#!/bin/sh\nexec \"$JAVA\" -jar \"$0\"\n".getBytes(UTF_8));
            for (Map.Entry<String, byte[]> file : outer.entrySet()) {
                zip.putNextEntry(
                        file.getKey().endsWith(".jar")
                                ? stored(file.getKey(), file.getValue())
                                : new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return jar;
    }

    private static ZipEntry stored(String name, byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(crc.getValue());
        entry.setComment("UNPACK:" + name.substring(name.lastIndexOf('/') + 1));
        return entry;
    }

    private Map<String, byte[]> compile(String... sources) throws IOException {
        return TestFiles.read(new ProgramToCull(temp).compile(sources).classes());
    }

    private static String annotation(String name, String elements) {
        return "@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)\npublic @interface "
                + name + " {" + elements + "}";
    }

    /** The classes of one package, under a prefix. */
    private static Map<String, byte[]> under(String prefix, Map<String, byte[]> classes, String folder) {
        Map<String, byte[]> some = new LinkedHashMap<>();
        classes.forEach((name, bytes) -> {
            if (name.startsWith(folder)) {
                some.put(prefix + name, bytes);
            }
        });
        return some;
    }
}
