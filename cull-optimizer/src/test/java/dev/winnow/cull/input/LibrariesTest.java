package dev.winnow.cull.input;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.folder;
import static dev.winnow.cull.input.TestFiles.jar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibrariesTest {
    @TempDir
    Path temp;

    @Test
    void theRunningJdkAndItsHomeGiveWhatTheClassLoaderGives() throws IOException {
        Path home = Path.of(System.getProperty("java.home"));
        for (ClassSource jdk :
                List.of(Libraries.of(List.of(), EntryFilter.ALL), Libraries.of(List.of(home), EntryFilter.ALL))) {
            for (String name : List.of("java/util/Map$Entry", "java/sql/Driver", "com/sun/source/tree/Tree")) {
                try (InputStream in = ClassLoader.getSystemResourceAsStream(name + ".class")) {
                    assertThat(jdk.find(name)).isEqualTo(in.readAllBytes());
                }
            }
            for (String name :
                    List.of("java/util/Absent", "Absent", "", "a\0/b", "java/lang/\0", "org/junit/jupiter/api/Test")) {
                assertThat(jdk.find(name)).isNull();
            }
            assertThat(jdk.description()).isEqualTo("JDK " + Runtime.version().feature());
        }
    }

    @Test
    void aJdksFilesAreThoseOfItsOwnFileSystem() throws IOException {
        ClassSource jdk = Libraries.of(List.of(), EntryFilter.ALL);
        Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
        try (Stream<Path> files = Files.list(base.resolve("java/util/zip"))) {
            assertThat(jdk.classNames("java/util/zip"::equals))
                    .containsExactlyInAnyOrderElementsOf(
                            files.map(file -> base.relativize(file).toString().replace(".class", ""))
                                    .toList());
        }
        assertThat(jdk.file("java.base/j*va/lang/uniN*.dat"))
                .isEqualTo(Files.readAllBytes(base.resolve("java/lang/uniName.dat")));
        assertThat(jdk.file("java.base/java/lang")).isNull();
        assertThat(jdk.moduleOf("java/awt")).isEqualTo("java.desktop");
        assertThat(jdk.moduleOf("java")).isNull();
    }

    @Test
    void aCompressedJdkIsReadAndADamagedOneIsRefused() throws IOException {
        Path home = temp.resolve("small");
        Run.tool("jlink", "--add-modules", "java.base", "--compress", "2", "--output", home)
                .succeeded();

        assertThat(JdkImage.at(home).find("java/util/List"))
                .isEqualTo(JdkImage.usual().find("java/util/List"));

        Path modules = home.resolve(JdkImage.MODULES);
        Files.write(modules, Arrays.copyOf(Files.readAllBytes(modules), 5000));
        assertThatThrownBy(() -> JdkImage.at(home))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(home.toString())
                .hasMessageContaining("damaged");
    }

    @Test
    void withoutARunningJdkItIsThatOfJavaHomeOrElseOfThePath() throws IOException {
        Path none = temp.resolve("none");
        Files.createSymbolicLink(temp.resolve("java"), Tools.jdk(25).resolve("bin/java"));
        String path = none + File.pathSeparator + temp;
        String newest = JdkImage.at(Tools.jdk(25)).description();

        assertThat(JdkImage.usual(none, null, path).description()).isEqualTo(newest);
        assertThat(JdkImage.usual(none, System.getProperty("java.home"), path).description())
                .isEqualTo("JDK " + Runtime.version().feature());
        assertThatThrownBy(() -> JdkImage.usual(none, "", none.toString()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("JAVA_HOME");
    }

    @Test
    void theFirstLibraryWinsAndTheJdkComesLast() throws IOException {
        Path classes = folder(temp.resolve("classes"), files("a/A.class", "folder"));
        Path jar = jar(temp.resolve("lib.jar"), files("a/A.class", "jar", "a/B.class", "jar"));
        folder(temp, files("Outside.class", ""));
        ClassSource library = Libraries.of(List.of(classes, jar), EntryFilter.ALL);
        assertThat(library.find("a/A")).asString().isEqualTo("folder");
        assertThat(library.find("a/B")).asString().isEqualTo("jar");
        assertThat(library.find("../Outside")).isNull();
        assertThat(library.find("java/lang/String")).isNotEmpty();
    }

    @Test
    void aLibraryWithObjectTakesTheJdksPlace() throws IOException {
        Path jmods = folder(temp.resolve("jmods"), files("README", ""));
        jar(jmods.resolve("java.base.jmod"), files("classes/java/lang/Object.class", "other"));
        Path java8 = folder(temp.resolve("jdk8"), files("jre/lib/README", ""));
        jar(java8.resolve("jre/lib/rt.jar"), files("java/lang/Object.class", "other"));
        for (Path path : List.of(jmods, jmods.resolve("java.base.jmod"), java8)) {
            ClassSource library = Libraries.of(List.of(path), EntryFilter.ALL);
            assertThat(library.find("java/lang/Object")).asString().isEqualTo("other");
            assertThat(library.find("java/lang/String")).isNull();
        }
    }

    @Test
    void aMultiReleaseLibraryShowsTheVersionThatThisJvmLoads() throws IOException {
        Path jar = jar(
                temp.resolve("lib.jar"),
                files(
                        EntryNames.MANIFEST,
                        "Multi-Release: true\n",
                        "A.class",
                        "base",
                        "META-INF/versions/9/A.class",
                        "9",
                        "META-INF/versions/11/A.class",
                        "11",
                        "META-INF/versions/999/A.class",
                        "999"));
        assertThat(Libraries.only(List.of(jar), EntryFilter.ALL).find("A"))
                .asString()
                .isEqualTo("11");
    }
}
