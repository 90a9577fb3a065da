package dev.winnow.cull.input;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.folder;
import static dev.winnow.cull.input.TestFiles.jar;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.winnow.cull.message.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
    @TempDir
    Path temp;

    @Test
    void foldersAndJarsGiveTheSameFilesWithoutLitter() throws IOException {
        Map<String, byte[]> files = files(
                "a/A.class", "A",
                "a/._A.class", "fork",
                "a/.DS_Store", "",
                "__MACOSX/a/A.class", "fork",
                "caf\u00e9 50%/\u0130.class", "I",
                ".hidden", "h",
                "module-info.class", "m");
        for (Path input : List.of(folder(temp.resolve("in"), files), jar(temp.resolve("in.jar"), files))) {
            Inputs inputs = Inputs.read(List.of(input));
            assertThat(inputs.classes())
                    .extracting(ClassFile::entry, file -> new String(file.bytes(), UTF_8))
                    .containsExactly(tuple("a/A.class", "A"), tuple("caf\u00e9 50%/\u0130.class", "I"));
            assertThat(inputs.resources())
                    .extracting(Resource::name, file -> new String(file.bytes(), UTF_8))
                    .containsExactly(tuple(".hidden", "h"), tuple("module-info.class", "m"));
        }
    }

    @Test
    void expandsClassPathsAsJavaDoes() throws IOException {
        Path classes = folder(temp.resolve("classes"), files("A.class", ""));
        Path lib = folder(temp.resolve("lib"), files("notes.txt", "", "._a.jar", ""));
        Path b = jar(lib.resolve("b.JAR"), files("A.class", ""));
        Path a = jar(lib.resolve("a.jar"), files(EntryNames.MANIFEST, "Main-Class: p.Main \r\n"));
        Inputs inputs = Inputs.read(List.of(Path.of(classes + File.pathSeparator + lib + "/*"), a));
        assertThat(inputs.paths()).containsExactly(classes, a, b);
        assertThat(inputs.classes())
                .extracting(ClassFile::location)
                .containsExactly(classes + "/A.class", b + "!/A.class");
        assertThat(inputs.mainClass()).isEqualTo("p.Main");
    }

    @Test
    void versionsAreClassesOnlyInAMultiReleaseJar() throws IOException {
        Map<String, byte[]> files = files(
                "A.class", "",
                "META-INF/versions/11/A.class", "",
                "META-INF/versions/011/A.class", "",
                "META-INF/versions/9/module-info.class", "");
        assertThat(Inputs.read(List.of(jar(temp.resolve("plain.jar"), files))).classes())
                .extracting(ClassFile::release)
                .containsExactly(0);
        files.putAll(files(EntryNames.MANIFEST, "Multi-Release: TRUE\n"));
        assertThat(Inputs.read(List.of(jar(temp.resolve("multi.jar"), files))).classes())
                .extracting(ClassFile::release)
                .containsExactly(0, 11);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../A.class", "a/../../x", "/etc/x", "..\\x", "C:/x", "a/.."})
    void refusesAnEntryThatWouldEscape(String name) throws IOException {
        assertRefused(jar(temp.resolve("in.jar"), files(name, "")), "would escape");
    }

    @Test
    void refusesAnEntryPastTheLimitOnDepth() throws IOException {
        Path atLimit = jar(temp.resolve("deep.jar"), files("a/".repeat(256) + "x", ""));
        assertThat(Inputs.read(List.of(atLimit)).resources()).hasSize(1);
        assertRefused(jar(temp.resolve("in.jar"), files("a/".repeat(257) + "x", "")), "more than 256 folders");
    }

    @Test
    void refusesMissingTruncatedAndDamagedFiles() throws IOException {
        assertRefused(temp.resolve("absent.jar"), "no such file");
        byte[] whole = Files.readAllBytes(jar(temp.resolve("in.jar"), files("A.class", "0123456789abcdef")));
        assertRefused(Files.write(temp.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2)), "truncated");
        assertRefused(Files.write(temp.resolve("empty.jar"), new byte[0]), "not a jar");
        whole[42] ^= 1;
        assertRefused(Files.write(temp.resolve("flipped.jar"), whole), "A.class");
        assertRefused(jar(temp.resolve("manifest.jar"), files(EntryNames.MANIFEST, "no colon\n")), "MANIFEST.MF");
    }

    @Test
    void refusesAnArchiveThatUnpacksToFarMoreThanItWeighs() throws IOException {
        byte[] zeros = new byte[23 << 20];
        assertRefused(
                jar(temp.resolve("bomb.jar"), Map.of("A.class", zeros, "B.class", zeros, "c.jar", zeros)), "100 times");
    }

    @Test
    void followsLinksAndSkipsDanglingOnes() throws IOException {
        Path input = folder(temp.resolve("in"), files("A.class", ""));
        Files.createSymbolicLink(input.resolve("p"), folder(temp.resolve("elsewhere"), files("B.class", "")));
        Files.createSymbolicLink(input.resolve(".#A.class"), temp.resolve("absent"));
        assertThat(Inputs.read(List.of(input)).classes())
                .extracting(ClassFile::entry)
                .containsExactly("A.class", "p/B.class");
    }

    @Test
    void refusesLinksThatLoopOrMultiply() throws IOException {
        Path upward = Files.createDirectories(temp.resolve("upward/p"));
        Files.createSymbolicLink(upward.resolve("up"), Path.of(".."));
        assertRefused(temp.resolve("upward"), "loops");

        Path itself = Files.createDirectory(temp.resolve("itself"));
        Files.createSymbolicLink(itself.resolve("a"), Path.of("a"));
        assertRefused(itself, "symbolic links");

        Path ladder = temp.resolve("ladder");
        for (int step = 0; step < 30; step++) {
            Path rung = Files.createDirectories(ladder.resolve("d" + step));
            Files.createSymbolicLink(rung.resolve("left"), Path.of("../d" + (step + 1)));
            Files.createSymbolicLink(rung.resolve("right"), Path.of("../d" + (step + 1)));
        }
        assertRefused(ladder, "64 ways");
    }

    private static void assertRefused(Path input, String cause) {
        assertThatThrownBy(() -> Inputs.read(List.of(input)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(String.valueOf(input.getFileName()), cause);
    }
}
