package dev.winnow.endtoend.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.output.OutputFolder;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.runtime.ClassLibrary;
import dev.winnow.runtime.RuntimeFiles;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.testtools.Tools;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Opcodes;

/** The programs in {@code resources/programs} go deep into the parts of the class library that winnow implements. */
class LibraryProgramsTest {
    @TempDir
    Path scratch;

    @Test
    void theRuntimeDefinesEveryNativeMethodThatTheLibraryHasLeft() throws IOException {
        Analysis analysis =
                ProgramToTranslate.ofResource("cases/c-strings", scratch).analyse(Target.HOST);
        Map<String, byte[]> files =
                new HashMap<>(Translator.translate(analysis, Options.defaults()).files());
        files.putAll(RuntimeFiles.read(".c"));
        OutputFolder.update(scratch.resolve("c"), files);
        List<String> preprocess = new ArrayList<>(List.of("-E", "-P"));
        files.keySet().stream()
                .filter(name -> name.endsWith(".c"))
                .forEach(name -> preprocess.add(scratch.resolve("c/" + name).toString()));
        Set<String> defined = Pattern.compile("\\bwn_(\\w+)\\([^(){};]*\\)\\s*\\{")
                .matcher(Run.of(Tools.program("gcc"), preprocess.toArray(String[]::new))
                        .output())
                .results()
                .map(definition -> definition.group(1))
                .collect(Collectors.toSet());

        assertThat(Stream.concat(ClassLibrary.ownNames().stream(), ClassLibrary.patchedNames().stream())
                        .flatMap(name -> Stream.ofNullable(analysis.graph().find(name)))
                        .flatMap(type -> type.methods().stream())
                        // A call of a signature-polymorphic method becomes a bridge.
                        .filter(method -> method.isNative() && !method.has(Opcodes.ACC_VARARGS))
                        .map(Mangler::method))
                .isNotEmpty()
                .filteredOn(symbol -> !defined.contains(symbol))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"8", "21"})
    void whatJavacEmitsFindsAllThatItNeeds(String release) throws IOException {
        String source = Files.readString(TestProgram.resource("programs/idioms/src/app/Main.java"));
        ProgramToTranslate program = ProgramToTranslate.ofFiles(
                        Map.of("src/app/Main.java", source, "release", release), scratch)
                .withLibraryOf(Tools.jdk(17));

        assertThat(program.analyse(Target.HOST).warnings()).isEmpty();
        program.assertPrintsSameAsHotSpot(Toolchain.CLANG_O0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"corners", "edges", "settings", "virtual", "xml"})
    void cornersOfTheLanguageAndTheLibraryAreAsOnHotSpot(String name) throws IOException {
        ProgramToTranslate.ofResource("programs/" + name, scratch).assertPrintsSameAsHotSpot(Toolchain.CLANG_O0);
    }

    @Test
    void asOnAJvmTheJdksClassHidesTheProgramsCopy() throws IOException {
        String own = "package java.util; public class BitSet { public int size() { return 7; } }";
        String main = """
                package app;
                public class Main {
                    public static void main(String[] arguments) {
                        System.out.println(new java.util.BitSet().size());
                    }
                }
                """;
        Map<String, String> files = Map.of("src/app/Main.java", main, "src/java/util/BitSet.java", own, "release", "8");

        assertThat(ProgramToTranslate.ofFiles(files, scratch).assertPrintsSameAsHotSpot(Toolchain.CLANG_O0))
                .isEqualTo("64\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void threadsHandlesAndReferencesAreAsOnHotSpot(int release) throws IOException {
        ProgramToTranslate program =
                ProgramToTranslate.ofResource("programs/concurrency", scratch).withLibraryOf(Tools.jdk(release));
        String expected = program.onHotSpot().output();

        Path executable = program.build(Toolchain.CLANG_O0);

        TestProgram.assertSameLines(
                Run.of(Map.of("WINNOW_MAX_HEAP_MB", "64"), executable).output(), expected);
        TestProgram.assertSameLines(
                Run.of(Map.of("WINNOW_GC_STRESS", "500"), executable).output(), expected);
    }

    @Test
    void textIsTreatedAsOnHotSpot() throws IOException {
        ProgramToTranslate.ofResource("programs/text", scratch).assertPrintsSameAsHotSpot(Toolchain.CLANG_O2);
    }

    @Test
    void realsPrintAndParseAsOnHotSpot() throws IOException {
        ProgramToTranslate.ofResource("programs/reals", scratch)
                .assertPrintsSameAsHotSpot(Toolchain.GCC_O2, System.getProperty("winnow.reals", "5000"));
    }

    @Test
    void regularExpressionsMatchAsOnHotSpot() throws IOException {
        ProgramToTranslate.ofResource("programs/regex", scratch)
                .assertPrintsSameAsHotSpot(Toolchain.CLANG_O0, System.getProperty("winnow.regexes", "2000"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"programs/services", "programs/modern"})
    void whatOrdinaryProgramsUseIsAsOnHotSpot(String name) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource(name, scratch);
        Map<String, String> environment = Map.of("TZ", "America/New_York");
        Path folder = Files.createDirectory(scratch.resolve("files"));

        Run expected = program.onHotSpot(environment, folder.toString());
        Run actual = Run.of(environment, program.build(Toolchain.CLANG_O0), folder.toString());

        TestProgram.assertSameLines(actual.out(), expected.out());
        assertThat(actual).isEqualTo(expected);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theSystemLooksAsItDoesFromHotSpot() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource("programs/system", scratch);
        Map<String, String> environment = Map.of("TZ", "America/New_York");
        String[] arguments = {Files.createDirectory(scratch.resolve("files")).toString(), "", "two words", "--flag"};

        Run expected = program.onHotSpot(environment, arguments);
        Run actual = Run.of(environment, program.build(Toolchain.SANITIZED), arguments);

        TestProgram.assertSameLines(actual.out(), expected.out());
        assertThat(actual.err()).isEqualTo("to standard error\n");
        assertThat(actual.status()).isEqualTo(expected.status()).isEqualTo(7);
    }
}
