package dev.winnow.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a small C program in the place of a translation. It prints the sum of three numbers from three files. */
class BuildTest {
    @TempDir
    Path scratch;

    private final Map<String, byte[]> translation = new TreeMap<>();
    private final Map<String, String> environment = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
    private Path nativeFolder;
    private Path executable;

    @BeforeEach
    void writeProgram() throws IOException {
        generate("base.h", "#define BASE 100\nint other(void);\nint part(void);\n");
        generate("other.c", "int other(void) { return 20; }\n");
        generate("stdio.h", "#error the header of a class is not the system's\n");
        generate("main.c", """
                #include <stdio.h>
                #include "base.h"
                int main(void) { printf("%d", BASE + other() + part()); }
                """);
        nativeFolder = Files.createDirectories(scratch.resolve("my $native #1"));
        Files.writeString(nativeFolder.resolve("part.h"), "#ifndef PART\n#define PART 3\n#endif\n");
        Files.createDirectory(nativeFolder.resolve("deep"));
        writePart("int part(void) { return PART; }");
        executable = scratch.resolve("./out dir/app");
    }

    @Test
    void compilesOnlyWhatChanged() throws IOException {
        assertBuilds(3, "123");
        FileTime linked = Files.getLastModifiedTime(executable);
        assertBuilds(0, "123");
        assertThat(Files.getLastModifiedTime(executable)).isEqualTo(linked);

        generate("other.c", "int other(void) { return 30; }\n");
        assertBuilds(1, "133");
        generate("base.h", "#define BASE 200\nint other(void);\nint part(void);\n");
        assertBuilds(2, "233");

        Path header = nativeFolder.resolve("part.h");
        FileTime unchanged = Files.getLastModifiedTime(header);
        Files.setLastModifiedTime(Files.writeString(header, "#ifndef PART\n#define PART 4\n#endif\n"), unchanged);
        assertBuilds(1, "234");
    }

    @Test
    void takesArgumentsFromTheVariablesAndRecompilesWhenTheyChange() {
        environment.put("CC", "cc '-DPART=(1 + 4)'");
        assertBuilds(3, "125");
        environment.put("CFLAGS", "-UPART -DPART=\"(2 + 4)\"");
        assertBuilds(3, "126");
        environment.put("LDFLAGS", "-lno-such-library");
        assertThatThrownBy(this::build).hasMessageContainingAll("cannot link", "no-such-library");
    }

    @Test
    void generatedCodeIsNeverOptimisedAtLinkTime() throws IOException {
        environment.put("CFLAGS", "-flto");
        assertBuilds(3, "123");
        try (Stream<Path> files = Files.walk(scratch)) {
            Path object = files.filter(file -> file.toString().endsWith("main.c.o"))
                    .findFirst()
                    .orElseThrow();
            assertThat(Files.readString(object, StandardCharsets.ISO_8859_1))
                    .doesNotContain(".gnu.lto")
                    .doesNotStartWith("BC");
        }
    }

    @Test
    void reportsTheCompilersMessageAndKeepsThePreviousExecutable() throws IOException {
        assertBuilds(3, "123");

        writePart("int part(void) { return undeclared_name; }");
        assertThatThrownBy(this::build)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(nativeFolder.resolve("deep/other.c") + ":3", "undeclared_name");
        writePart("int missing(void); int part(void) { return missing(); }");
        assertThatThrownBy(this::build).hasMessageContainingAll("cannot link", "missing");
        assertThat(Run.of(executable).output()).isEqualTo("123");

        writePart("#warning take care\nint part(void) { return 7; }");
        assertThat(build().warnings()).contains("take care");
        assertThat(Run.of(executable).output()).isEqualTo("127");
    }

    @Test
    void aCompilerThatOutlivesItsRunCannotSpoilTheNext() throws IOException {
        // The first run's compiler only notes where it is to write, and does so just before the second run links.
        Path script = Files.writeString(scratch.resolve("cc.sh"), """
                cd "${0%/*}"
                case "$*" in
                    *' -c '*/main.c*) [ -e late ] || { for word; do :; done; printf %s "$word" >late; exit 1; } ;;
                    *linked*) cc -c stale.c -o "$(cat late)" 2>/dev/null ;;
                esac
                exec cc "$@"
                """);
        Files.writeString(scratch.resolve("stale.c"), "int main(void) { return 0; }");
        environment.put("CC", "sh " + script);
        assertThatThrownBy(this::build).hasMessageContaining("main.c");
        build();
        assertThat(Run.of(executable).output()).isEqualTo("123");
    }

    @Test
    void saysHowToGetACompiler() {
        environment.put("CC", "no-such-compiler -O1");
        assertThatThrownBy(this::build).hasMessageContainingAll("no-such-compiler", "apt install gcc");
        environment.putAll(Map.of("CC", "", "PATH", scratch.toString()));
        assertThatThrownBy(this::build).hasMessageContainingAll("no C compiler", "xcode-select");
        environment.put("CC", "cc 'open");
        assertThatThrownBy(this::build).hasMessageContaining("never closed");
    }

    @Test
    void refusesAFolderAsTheExecutable() {
        executable = nativeFolder;
        assertThatThrownBy(this::build).isInstanceOf(BadInputException.class).hasMessageContaining("folder");
    }

    @Test
    void cmakeBuildsTheProjectWithoutTheOriginals() throws IOException {
        Path project = scratch.resolve("my project");
        Path odd = Files.createDirectory(nativeFolder.resolve("it's \"$(a)\" ${b} $<c> [d;e:f|g\\\t&"));
        List<Path> files = new ArrayList<>(nativeCode().files());
        files.add(Files.writeString(odd.resolve("[1].h"), "int odd;"));
        files.add(Files.writeString(odd.resolve(odd.getFileName() + ".c"), "#include \"[1].h\""));
        CMakeProject.write(project, translation, new NativeCode(files, List.of(), List.of(nativeFolder, odd)));
        Files.move(nativeFolder, scratch.resolve("elsewhere"));

        Path cmake = Tools.program("cmake");
        String binaries = scratch.resolve("binaries").toString();
        Run.of(cmake, "-S", project.toString(), "-B", binaries).output();
        Run.of(cmake, "--build", binaries).output();
        assertThat(Run.of(Path.of(binaries, "app")).output()).isEqualTo("123");
    }

    private void generate(String name, String text) {
        translation.put(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** It has the name of a generated file, and takes headers from both sides. */
    private void writePart(String code) throws IOException {
        Files.writeString(
                nativeFolder.resolve("deep/other.c"),
                "#include \"part.h\"\n#include \"base.h\"\n" + code + "\n#include <stdio.h>\n");
    }

    private NativeCode nativeCode() {
        return new NativeCode(
                List.of(nativeFolder.resolve("deep/other.c"), nativeFolder.resolve("part.h")),
                List.of(),
                List.of(nativeFolder));
    }

    private Build.Result build() {
        return Build.run(CCompiler.find(environment, false), translation, nativeCode(), executable);
    }

    private void assertBuilds(int compiled, String output) {
        assertThat(build()).isEqualTo(new Build.Result(3, compiled, ""));
        assertThat(Run.of(executable).output()).isEqualTo(output);
    }
}
