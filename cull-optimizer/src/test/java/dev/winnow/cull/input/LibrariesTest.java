package dev.winnow.cull.input;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.folder;
import static dev.winnow.cull.input.TestFiles.jar;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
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
