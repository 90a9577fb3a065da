package dev.winnow.symbols;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NativeIndexTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling("."));
        return Files.writeString(file, text);
    }

    private NativeIndex scan() throws IOException {
        return NativeIndex.scan(List.of(folder));
    }

    @Test
    void anEmptyIndexContainsNothing() throws IOException {
        write("empty.c", "");
        for (NativeIndex index : List.of(NativeIndex.scan(List.of()), scan())) {
            assertThat(index.start()).isEqualTo(NativeIndex.NONE);
            assertThat(index.contains("")).isFalse();
            assertThat(index.locate("a")).isNull();
            assertThat(index.identifiers()).isEmpty();
            assertThatIllegalArgumentException().isThrownBy(() -> index.locate(NativeIndex.NONE));
        }
    }

    @Test
    void reversedLocatesANameInTheLastFileThatHasIt() throws IOException {
        write("a.m", "shared_name only_first");
        Path last = write("b.m", "\nlonger_shared_name");
        write("c.m", "other");
        NativeIndex index = scan();
        assertThat(index.reversed().locate("shared")).isEqualTo(new Location(last, 2));
        assertThat(index.reversed().locate("only")).isEqualTo(index.locate("only"));
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE,UTF-16", "UTF-16BE,UTF-16", "UTF-32LE,UTF-32", "UTF-32BE,UTF-32"})
    void refusesWideTextWithOrWithoutAByteOrderMark(String charset, String family) throws IOException {
        for (String name : List.of("a.m", "named.txt")) {
            for (String text : List.of("app_Main_run__();", "\uFEFFapp_Main_run__();")) {
                Path file = Files.writeString(folder.resolve(name), text, Charset.forName(charset));
                assertThatIOException()
                        .isThrownBy(() -> NativeIndex.scan(List.of(file)))
                        .withMessageContainingAll(file.toString(), family, "save it as UTF-8");
            }
        }
    }

    @Test
    void refusesWideTextThatWasAppendedOrIsIncluded() throws IOException {
        Files.writeString(write("a.m", "first();\n"), "// 日本語\nsecond();", UTF_16LE, StandardOpenOption.APPEND);
        assertThatIOException().isThrownBy(this::scan).withMessageContainingAll("a.m", "UTF-16");

        write("a.m", "#include \"b.tcc\"");
        Files.writeString(folder.resolve("b.tcc"), "second();", UTF_16LE);
        assertThatIOException().isThrownBy(this::scan).withMessageContainingAll("b.tcc", "UTF-16");
    }

    @Test
    void refusesBinaryDataOnlyUnderASourcesName() throws IOException {
        String binary = "\177ELF\2\1\1\0\0\0app_Main_run__\0w\0i\0d\0e\0";
        assertThat(NativeIndex.scan(List.of(write("libsdk.so", binary))).contains("app_Main_run__"))
                .isTrue();
        write("stray.m", "first\0second /* \0\0 */\0\0\0");
        assertThat(scan().identifiers()).containsExactly("first", "second");

        write("packed.m", binary.substring(0, 20));
        assertThatIOException().isThrownBy(this::scan).withMessageContainingAll("packed.m", "binary data");
    }

    @Test
    void aNameDoesNotSpanIdentifiers() throws IOException {
        write("a.m", "first second first a$b");
        NativeIndex index = scan();
        assertThat(index.identifiers()).containsExactly("first", "second", "a$b");
        assertThat(List.of("firstsecond", "first second", "t\0", "\0")).noneMatch(index::contains);
    }

    @Test
    void readsSourcesInSubfoldersWhateverTheCaseOfTheirEndings() throws IOException {
        List<String> sources = List.of(
                "a.m", "b.MM", "c.C", "d.cc", "e.Cpp", "f.h", "g.HPP", "h.SWIFT", "i.S", "j.c/x y/k.s", "l.INC");
        for (String name : sources) {
            write(name, "kept");
        }
        for (String name : List.of("._a.m", ".DS_Store", "notes.txt", "m", "a.m.orig", "theme.res")) {
            write(name, "ignored");
        }
        NativeIndex index = scan();
        assertThat(index.files())
                .isEqualTo(sources.stream().map(folder::resolve).toList());
        assertThat(index.identifiers()).containsExactly("kept");
    }

    @Test
    void readsANamedFileOnceWhateverItsEnding() throws IOException {
        Path named = write("glue.txt", "glue");
        Path source = write("a.c", "source");
        assertThat(NativeIndex.scan(List.of(named, source, folder, folder)).files())
                .containsExactly(source, named);
    }

    @Test
    void followsLinksButNotInCircles() throws IOException {
        Path root = folder.resolve("root");
        write("root/sub/a.c", "inside");
        write("elsewhere/b.c", "outside");
        Files.createSymbolicLink(root.resolve("sub/up"), root);
        Files.createSymbolicLink(root.resolve("linked"), folder.resolve("elsewhere"));
        Files.createSymbolicLink(root.resolve("self"), Path.of("self"));
        Files.createSymbolicLink(root.resolve(".#a.c"), Path.of("nobody"));
        assertThat(NativeIndex.scan(List.of(root)).files())
                .containsExactly(root.resolve("linked/b.c"), root.resolve("sub/a.c"));
    }

    @Test
    void readsWhatSourcesIncludeWhateverItsEndingOrFolder() throws IOException {
        Path main = write("app/main.c", """
                #include "../common/calls.h"
                #  import <table.list> // "comment.txt"
                #include "main.c"
                #include <absent.h>
                #include "a\0b"
                #include NAME
                #include "unclosed.txt
                #pragma "pragma.txt"
                """);
        write("common/calls.h", "#define ON(x) on##x\n//#include_next \"more/../events.tbl\"\n#include \"more\"");
        write("common/events.tbl", "ON(Open)\n#include \"calls.h\"");
        Path table = write("headers/table.list", "listed");
        for (String name : List.of("app/comment.txt", "app/unclosed.txt", "app/pragma.txt", "common/more/x.h")) {
            write(name, "ignored");
        }
        NativeIndex index = NativeIndex.scan(List.of(main, folder.resolve("headers")));
        Path events = folder.resolve("app/../common/more/../events.tbl");
        assertThat(index.files()).containsExactly(main);
        assertThat(index.allFiles()).containsExactly(folder.resolve("app/../common/calls.h"), events, main, table);
        assertThat(index.locate("onOpen")).isEqualTo(new Location(events, 1));
        assertThat(index.without(table).contains("listed")).isFalse();
    }

    @Test
    void aWholeIdentifierIsOneThatIsWrittenOrPasted() throws IOException {
        write("a.c", "#define ON(x, ...) on##x##Now\nON(Open) caf\\u00e9 \\U0001D4B3\\u0024 \\u0041b \\u00a0 \\u12g");
        NativeIndex index = scan();
        assertThat(List.of("define", "onOpenNow", "caf\u00e9", "\ud835\udcb3$", "u0041b", "u00a0", "u12g"))
                .allMatch(index::hasIdentifier);
        assertThat(List.of("onOpen", "caf", "absent", "__VA_ARGS__")).noneMatch(index::hasIdentifier);
    }

    @Test
    void aSourceHasAKnownEndingAndIsNoSideFile() {
        assertThat(List.of("a.c", "a.b.M", ".a.h")).allMatch(NativeIndex::isSource);
        assertThat(List.of(".c", "c", "a.txt", "._a.c", ".#a.c")).noneMatch(NativeIndex::isSource);
    }

    @Test
    void onlyAWholeByteOrderMarkIsDropped() throws IOException {
        write("a.c", "\ufefeone");
        write("b.c", "\uff3ftwo");
        write("c.c", "\ueeffthree");
        assertThat(scan().identifiers()).containsExactly("\ufefeone", "\uff3ftwo", "\ueeffthree");
    }

    @Test
    void errorsNameTheFile() throws IOException {
        Path missing = folder.resolve("missing");
        assertThatIOException()
                .isThrownBy(() -> NativeIndex.scan(List.of(missing)))
                .withMessage(missing + ": no such file or folder");

        Path dangling = Files.createSymbolicLink(folder.resolve("gone.m"), missing);
        assertThatIOException().isThrownBy(this::scan).withMessage(dangling + ": no such file or folder");
        Files.delete(dangling);

        Path huge = folder.resolve("huge.c");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength((1 << 30) + 1);
        }
        assertThatIOException().isThrownBy(this::scan).withMessageStartingWith(huge + ": larger than 1 GB");

        assertThatIOException()
                .isThrownBy(() -> NativeIndex.scan(List.of(huge.resolve("below"))))
                .withMessageStartingWith(huge.resolve("below") + ": ");
        assertThat(Source.unreadable(huge, new FileSystemException("", null, "I/O error")))
                .hasMessage(huge + ": I/O error");
        assertThatIOException()
                .isThrownBy(() -> NativeIndex.scan(List.of(Path.of("/dev/null"))))
                .withMessage("/dev/null: neither a regular file nor a folder");
        assertThatIOException()
                .isThrownBy(() -> new Source(folder, 1).read(new byte[0]))
                .withMessage(folder + ": Is a directory");
        assertThat(Source.unreadable(huge, new AccessDeniedException(""))).hasMessage(huge + ": permission denied");

        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(SourceFinder.MAX_FILE_BYTES);
        }
        assertThat(new SourceFinder(List.of(huge), Set.of()).find()).containsExactly(new Source(huge, 1 << 30));

        Source shrunk = new Source(write("shrunk.c", "ab"), 3);
        assertThatIOException()
                .isThrownBy(() -> ParallelScan.of(List.of(shrunk), 2))
                .withMessageStartingWith(shrunk.path() + ": the file changed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void lineEndingsAndMarksMakeNoDifference(String ending) throws IOException {
        String text = "first\n/* \u00e9 */\tapp_Ma\\\nin_\\ \n\\\nrun__ \\\nnext\\n\n\nlast\\";
        Path file = folder.resolve("a.m");
        Files.writeString(file, "\u00ef\u00bb\u00bf" + text.replace("\n", ending), ISO_8859_1);
        NativeIndex index = scan();
        assertThat(index.identifiers()).containsExactly("first", "\ufffd", "app_Main_run__", "next", "n", "last");
        assertThat(index.locate("app_Main_run__")).isEqualTo(new Location(file, 2));
        assertThat(index.locate("next")).isEqualTo(new Location(file, 6));
        assertThat(index.locate("last")).isEqualTo(new Location(file, 8));
    }

    @Test
    void filesOfOneSizeAreNotTakenForCopies() throws IOException {
        for (int file = 100; file < 400; file++) {
            write(file + ".c", "name" + file % 7);
        }
        assertThat(scan().locateAll("name3")).hasSize(43).startsWith(new Location(folder.resolve("101.c"), 1));
    }

    @Test
    void copiesAreTokenizedOnce() throws IOException {
        write("a.c", "first");
        write("b.c", "other");
        write("c.c", "longer text");
        write("d.c", "first");
        write("e.c", "other");
        List<Mentions> mentions = SourceScan.of(List.of(folder), Set.of()).files().stream()
                .map(ScannedFile::mentions)
                .toList();
        assertThat(mentions.stream().map(mentions::indexOf)).containsExactly(0, 1, 2, 0, 1);
    }

    @Test
    void aFailureOnAnyThreadNamesItsFile() throws IOException {
        List<Source> sources = new ArrayList<>();
        for (int size = 1; size <= 40; size++) {
            sources.add(new Source(write(size + ".c", "word ".repeat(2_000 * size)), 10_000 * size));
        }
        Path missing = folder.resolve("missing.c");
        for (int size = 5_000; size < 400_000; size += 30_000) {
            List<Source> all = new ArrayList<>(sources);
            all.add(new Source(missing, size));
            assertThatIOException()
                    .isThrownBy(() -> ParallelScan.of(all, 4))
                    .withMessage(missing + ": no such file or folder");
        }
    }

    @Test
    void aLocationReadsAsACompilerPrintsIt() {
        assertThat(new Location(Path.of("a.m"), 3)).hasToString("a.m:3");
    }

    @Test
    void withoutAFileItsNamesAndMacrosAreGone() throws IOException {
        Path header = write("a.h", "#define ON(x) on##x\nshared");
        Path source = write("b.c", "ON(Open)\nshared");
        NativeIndex index = scan();
        NativeIndex without = index.without(header);
        assertThat(index.contains("onOpen")).isTrue();
        assertThat(without.contains("onOpen")).isFalse();
        assertThat(without.locateAll("shared")).containsExactly(new Location(source, 2));
        assertThat(without.without(source).files()).isEmpty();
    }

    @Test
    void readsAFileOfAHundredMegabytes() throws IOException {
        Path file = folder.resolve("data.c");
        int lines = 2_000_000;
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int line = 0; line < lines; line++) {
                out.write("static const unsigned char filler_" + line + "_of_data = 0;\n");
            }
            out.write("app_Main_atTheEnd__();");
        }
        assertThat(Files.size(file)).isGreaterThan(100_000_000);
        NativeIndex index = scan();
        assertThat(index.locate("app_Main_atTheEnd__")).isEqualTo(new Location(file, lines + 1));
        assertThat(index.contains("app_Main_absent__")).isFalse();
    }
}
