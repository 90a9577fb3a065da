package dev.winnow.cull.output;

import static dev.winnow.cull.input.TestFiles.files;
import static dev.winnow.cull.input.TestFiles.folder;
import static dev.winnow.cull.input.TestFiles.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    Path temp;

    private Path out;

    @BeforeEach
    void writeAFirstOutput() {
        out = temp.resolve("out");
        OutputFolder.replace(out, entries("a/Old.class", "old", "Same.class", "same"));
    }

    @Test
    void aSecondRunLeavesNothingStaleAndNoLitter() throws IOException {
        OutputFolder.replace(out, entries("b/Caf\u00e9.class", "new"));
        assertThat(texts(out)).isEqualTo(Map.of("b/Caf\u00e9.class", "new"));
        assertThat(out.resolve("a")).doesNotExist();
        assertThat(temp.toFile().list()).containsExactly("out");
    }

    @Test
    void namesWithIdlePartsAreKnownAgain() throws IOException {
        OutputFolder.replace(out, entries("./c", "", "a//b", ""));
        assertThat(texts(out)).containsOnlyKeys("c", "a/b");
        OutputFolder.replace(out, entries("New.class", "new"));
        assertThat(texts(out)).containsOnlyKeys("New.class");
    }

    @Test
    void othersFilesAndFoldersStay() throws IOException {
        Files.createDirectory(out.resolve("empty"));
        OutputFolder.replace(out, entries("a/New.class", "new"));
        folder(out, files("a/notes.txt", "mine"));
        OutputFolder.replace(out, entries("b/Newer.class", "newer"));
        assertThat(texts(out)).isEqualTo(Map.of("a/notes.txt", "mine", "b/Newer.class", "newer"));
        assertThat(out.resolve("empty")).isDirectory();
    }

    @Test
    void aFolderWithOthersFilesIsSwappedTooAndTheyStayTheSameFiles() throws IOException {
        folder(out, files("a/.DS_Store", "finder", "docs/deep/notes.txt", "mine"));
        Files.createSymbolicLink(out.resolve("dangling"), Path.of("nowhere"));
        Object folderBefore = identity(out);
        Object notesBefore = identity(out.resolve("docs/deep/notes.txt"));

        OutputFolder.replace(out, entries("docs/New.class", "new"));

        assertThat(identity(out)).isNotEqualTo(folderBefore);
        assertThat(identity(out.resolve("docs/deep/notes.txt"))).isEqualTo(notesBefore);
        assertThat(Files.readSymbolicLink(out.resolve("dangling"))).isEqualTo(Path.of("nowhere"));
        assertThat(texts(out)).containsOnlyKeys("a/.DS_Store", "docs/deep/notes.txt", "docs/New.class");
        assertThat(temp.toFile().list()).containsExactly("out");
    }

    @Test
    void aFolderThatWasSomebodysFirstStaysWhereItIs() throws IOException {
        Path theirs = folder(temp.resolve("theirs"), files("notes.txt", "mine"));
        Object before = identity(theirs);
        OutputFolder.replace(theirs, entries("New.class", "new"));
        assertThat(identity(theirs)).isEqualTo(before);
        assertThat(texts(theirs)).containsOnlyKeys("notes.txt", "New.class");
    }

    @Test
    void whatIsSavedDuringASwapIsRescued() throws IOException {
        folder(out, files("before.txt", "first", "after.txt", "first", "untouched.txt", "same"));
        FileTime longAgo = FileTime.fromMillis(0);
        Files.setLastModifiedTime(out.resolve("before.txt"), longAgo);
        Files.setLastModifiedTime(out.resolve("after.txt"), longAgo);
        Path draft = folder(temp.resolve("draft"), files("New.class", "new"));
        assertThat(ForeignFiles.linkInto(draft, out, Ledger.read(out))).isTrue();
        Files.delete(out.resolve("before.txt"));
        folder(out, files("before.txt", "second", "late/new.txt", "late", "a/late.txt", "late"));
        Files.delete(draft.resolve("after.txt"));
        folder(draft, files("after.txt", "second"));

        PreviousFolder.discard(out, draft, Ledger.read(out));

        assertThat(out).doesNotExist();
        assertThat(texts(draft))
                .isEqualTo(Map.of(
                        "New.class", "new",
                        "untouched.txt", "same",
                        "before.txt", "second",
                        "before.txt.older", "first",
                        "after.txt", "second",
                        "after.txt.older", "first",
                        "late/new.txt", "late",
                        "a/late.txt", "late"));
    }

    @Test
    void aFolderMadeInMidSwapCostsNoFile() throws IOException {
        folder(out, files("notes.txt", "mine"));
        Path workspace = folder(temp.resolve(".winnow-for-out"), files("lock", "", "draft/Half.class", ""));
        Files.move(out, workspace.resolve("previous"));
        folder(out, files("log.txt", "made in the gap"));

        Workspace.use(out.toRealPath(), unused -> {});
        assertThat(texts(out)).containsOnlyKeys("notes.txt", "log.txt", "a/Old.class", "Same.class");

        OutputFolder.replace(out, entries("New.class", "new"));
        assertThat(texts(out)).containsOnlyKeys("notes.txt", "log.txt", "New.class");
    }

    @Test
    void theRunAfterAKillJustAfterASwapRescuesToo() throws IOException {
        folder(out, files("late.txt", "mine"));
        Files.move(
                out, folder(temp.resolve(".winnow-for-out"), files("lock", "")).resolve("previous"));
        OutputFolder.replace(Files.createDirectory(out), entries("New.class", "new"));
        assertThat(texts(out)).containsOnlyKeys("late.txt", "New.class");
    }

    @Test
    void aPrivateFolderWithOthersFilesStaysPrivate() throws IOException {
        folder(out, files("a/secret.txt", "mine"));
        Files.setPosixFilePermissions(out.resolve("a"), PosixFilePermissions.fromString("rwx------"));
        OutputFolder.replace(out, entries("a/New.class", "new"));
        assertThat(Files.getPosixFilePermissions(out.resolve("a")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aFolderThatCouldNotBeEmptiedIsNotSwapped() throws IOException {
        Path locked = Files.createDirectory(out.resolve("locked"));
        Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r-xr-xr-x"));
        assumeFalse(Files.isWritable(locked), "root can write anywhere");
        Object before = identity(out);
        OutputFolder.replace(out, entries("New.class", "new"));
        assertThat(identity(out)).isEqualTo(before);
    }

    @Test
    void aFileCanTakeTheNameOfAnOldFolder() throws IOException {
        OutputFolder.update(out, files("a", "a file now"));
        assertThat(texts(out)).containsOnlyKeys("a");
    }

    @Test
    void anOldFileInOtherLetterCaseIsNoLicenceToOverwrite() throws IOException {
        assumeFalse(Files.exists(out.resolve("same.class")), "the file system ignores case");
        folder(out, files("same.class", "mine"));
        assertThatThrownBy(() -> OutputFolder.update(out, files("same.class", "new")))
                .hasMessageContaining("same.class is in the way");
    }

    @Test
    void aFailureAmongTheRenamesTakesThemAllBack() throws IOException {
        folder(out, files("z", "a file where a folder is needed"));
        Map<String, String> before = texts(out);
        assertThatThrownBy(() ->
                        OutputFolder.update(out, files("Same.class", "changed", "b/New.class", "new", "z/Z.class", "")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("z is in the way");
        assertThat(texts(out)).isEqualTo(before);
        assertThat(out.resolve("b")).doesNotExist();
    }

    @Test
    void aFolderInThePlaceOfAnOldFileIsNotDeleted() throws IOException {
        Files.delete(out.resolve("Same.class"));
        folder(out, files("Same.class/notes.txt", "mine"));
        OutputFolder.update(out, files("New.class", "new"));
        assertThat(texts(out)).containsOnlyKeys("Same.class/notes.txt", "New.class");
    }

    @Test
    void refusesToOverwriteAnothersFileBeforeChangingAnything() throws IOException {
        folder(out, files("z.txt", "mine"));
        Map<String, String> before = texts(out);
        assertThatThrownBy(() -> OutputFolder.replace(out, entries("a/Old.class", "new", "z.txt", "theirs")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("z.txt is in the way");
        assertThat(texts(out)).isEqualTo(before);
    }

    /** The same name twice meets what two names that differ in case meet on a Mac. */
    @Test
    void namesThatTheFileSystemConfusesFailAndLeaveThePreviousOutput() throws IOException {
        assertThatThrownBy(() -> OutputFolder.replace(out, entries("A.class", "upper", "A.class", "lower")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("letter case");
        assertThat(texts(out)).isEqualTo(Map.of("a/Old.class", "old", "Same.class", "same"));
        assertThat(temp.toFile().list()).containsExactly("out");
    }

    @Test
    void theRunAfterAKillInMidSwapPutsThePreviousOutputBack() throws IOException {
        Path workspace = folder(temp.resolve(".winnow-for-out"), files("lock", "", "draft/Half.class", ""));
        Files.move(out, workspace.resolve("previous"));
        assertThatThrownBy(() -> OutputFolder.replace(out, entries("../escape", "")))
                .hasMessageContaining("would escape");
        assertThat(texts(out)).containsOnlyKeys("a/Old.class", "Same.class");
        assertThat(temp.toFile().list()).containsExactly("out");
    }

    @Test
    void clearingAKilledRunsDraftTouchesNothingThatItLinksTo() throws IOException {
        Path theirs = folder(temp.resolve("theirs"), files("notes.txt", "mine"));
        Path notes = theirs.resolve("notes.txt");
        Files.setPosixFilePermissions(notes, PosixFilePermissions.fromString("r--------"));
        Path draft = Files.createDirectories(temp.resolve(".winnow-for-out/draft"));
        Files.createSymbolicLink(draft.resolve("folder"), theirs);
        Files.createSymbolicLink(draft.resolve("dangling"), Path.of("nowhere"));
        Files.createSymbolicLink(draft.resolve("loop"), Path.of("loop"));
        Files.createLink(draft.resolve("hard"), notes);
        Files.createSymbolicLink(draft.resolveSibling("bin"), theirs);

        OutputFolder.replace(out, entries("New.class", "new"));

        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("out", "theirs");
        assertThat(notes).hasContent("mine");
        assertThat(Files.getPosixFilePermissions(notes)).isEqualTo(PosixFilePermissions.fromString("r--------"));
    }

    @Test
    void updateTouchesOnlyWhatChanged() throws IOException {
        FileTime longAgo = FileTime.fromMillis(0);
        Files.setLastModifiedTime(out.resolve("Same.class"), longAgo);
        OutputFolder.update(out, files("Same.class", "same", "New.class", "new"));
        assertThat(texts(out)).isEqualTo(Map.of("Same.class", "same", "New.class", "new"));
        assertThat(Files.getLastModifiedTime(out.resolve("Same.class"))).isEqualTo(longAgo);
    }

    @Test
    void aLinkToTheFolderStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(temp.resolve("link"), out);
        OutputFolder.replace(link, entries("New.class", "new"));
        assertThat(link).isSymbolicLink();
        assertThat(texts(out)).containsOnlyKeys("New.class");
    }

    @Test
    void threadsThatWriteOneFolderDoNotMix() throws IOException {
        IntStream.range(0, 40)
                .parallel()
                .forEach(run -> OutputFolder.replace(out, entries("A" + run, "" + run, "B", "" + run)));
        Map<String, String> texts = texts(out);
        assertThat(texts).containsOnlyKeys("A" + texts.get("B"), "B");
    }

    @Test
    void aFileIsWrittenWholeOrNotAtAll() {
        Path file = out.resolve("Same.class");
        assertThatThrownBy(() -> OutputFile.write(file, stream -> {
                    stream.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage("cannot write " + file + ": No space left on device");
        assertThat(file).hasContent("same");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("a", "Same.class", ".winnow-files");
    }

    @Test
    void aFileKeepsItsPermissionsAndClearsAwayAKilledRunsDraft() throws IOException {
        Path file = Files.writeString(temp.resolve("report.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        folder(temp.resolve(".winnow-for-report.json"), files("lock", "", "draft", "half"));
        Path longName = temp.resolve("n".repeat(255));

        OutputFile.write(file, new byte[] {'n'});
        OutputFile.write(longName, new byte[0]);

        assertThat(file).hasContent("n");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("out", "report.json", "n".repeat(255));
    }

    @Test
    void anOutputMustLieApartFromTheInputs() throws IOException {
        Path link = Files.createSymbolicLink(temp.resolve("link"), out);
        for (Path output : List.of(out, link, temp, link.resolve("new/x.jar"), temp.resolve("absent/../link"))) {
            assertThatThrownBy(() -> Destination.checkApart(output, List.of(out)))
                    .isInstanceOf(BadInputException.class);
        }
        Destination.checkApart(temp.resolve("out2"), List.of(out));
    }

    private static Object identity(Path file) throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    }

    static List<OutputEntry> entries(String... namesAndTexts) {
        List<OutputEntry> entries = new ArrayList<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            files(namesAndTexts[i], namesAndTexts[i + 1])
                    .forEach((name, bytes) -> entries.add(new OutputEntry.Ready(name, bytes)));
        }
        return entries;
    }
}
