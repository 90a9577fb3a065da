package dev.winnow.cull.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.winnow.cull.explain.Need;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code format-1.json} and {@code format-2.json} stand for the files that users have stored, so they never change. */
class ReportFileTest {
    @TempDir
    Path folder;

    private static String stored() throws IOException {
        return stored("format-1.json");
    }

    private static String stored(String name) throws IOException {
        try (InputStream in = ReportFileTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static Set<ValidationMessage> schemaViolations(String report) throws IOException {
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(Files.readString(Path.of("../docs/report.schema.json")))
                .validate(report, InputFormat.JSON);
    }

    private Report read(String text) throws IOException {
        return (Report) Baseline.read(Files.writeString(folder.resolve("report.json"), text));
    }

    @Test
    void aStoredReportReadsAndWritesBackByteForByte() throws IOException {
        Report report = read(stored());
        assertThat(report.methods()).isEqualTo(new Counts(7, 5));
        assertThat(report.entries())
                .contains(new Entry(
                        Kind.METHOD, "shop.Main.onScan(int):void", Entry.State.KEPT, "Scanner.m:12", null, null));
        report.write(folder.resolve("again.json"));
        assertThat(Files.readString(folder.resolve("again.json"))).isEqualTo(stored());
    }

    @Test
    void theSchemaAcceptsTheStoredReportAndNotAWrongOne() throws IOException {
        assertThat(schemaViolations(stored())).isEmpty();
        assertThat(schemaViolations(stored().replace("\"declared\"", "\"stub\"")))
                .isNotEmpty();
        assertThat(schemaViolations(stored().replace(", \"by\": \"Scanner.m:12\"", "")))
                .isNotEmpty();
    }

    @Test
    void layoutAndUnknownKeysDoNotMatter() throws IOException {
        Report report = read(stored());
        assertThat(read("\uFEFF" + stored().replace("\n", "\r\n"))).isEqualTo(report);
        assertThat(read(stored().replace("{", "{\"later\": {\"format\": [7]}, ")))
                .isEqualTo(report);
    }

    @Test
    void aNewerFormatIsRefusedByNameWhateverItsShape() {
        assertThatThrownBy(() -> read("{\"methods\": [{\"format\": 1}], \"format\": 3}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("report.json has report format 3", "reads formats up to 2");
    }

    @Test
    void otherFilesAreRefusedWithTheCause() throws IOException {
        String stored = stored();
        assertThatThrownBy(() -> read("")).hasMessageContaining("report.json:1: not a winnow report");
        assertThatThrownBy(() -> read("{\"name\": 1}")).hasMessageContaining("\"format\" is missing");
        assertThatThrownBy(() -> read(stored.substring(0, 40))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> read(stored + stored)).hasMessageContaining("more text follows");
        assertThatThrownBy(() -> read(stored.replace("\"kept\": 5", "\"kept\": 8")))
                .hasMessageContaining("report.json:6: not a winnow report: \"kept\" is more");
        assertThatThrownBy(() -> read(stored.replace("\"items\"", "\"later\"")))
                .hasMessageContaining("\"items\" is missing");
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("huge.json").toFile(), "rw")) {
            sparse.setLength((1 << 30) + 1);
        }
        assertThatThrownBy(() -> Baseline.read(folder.resolve("huge.json"))).hasMessageContaining("limit of 1 GB");
        assertThatThrownBy(() -> read("{\"deep\": " + "[".repeat(100_000))).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Baseline.read(folder)).isInstanceOf(BadInputException.class);
    }

    @Test
    void aStoredSummaryReadsAndWritesBackByteForByte() throws IOException {
        String stored = stored("format-2.json");
        Summary summary = (Summary) Baseline.read(Files.writeString(folder.resolve("summary.json"), stored));
        assertThat(summary.missing())
                .containsOnly(
                        entry("Gone", Need.OWN),
                        entry("lib.Text.pad(java.lang.String,int):java.lang.String", Need.OWN),
                        entry("org.log.Logger", Need.DEPENDENCY));
        summary.write(folder.resolve("again.json"));
        assertThat(Files.readString(folder.resolve("again.json"))).isEqualTo(stored);
        assertThat(schemaViolations(stored)).isEmpty();
        assertThat(schemaViolations(stored.replace("[1, 2, 0]", "[1, 2]"))).isNotEmpty();
    }

    @Test
    void aMergeConflictIsNamed() {
        assertThatThrownBy(() -> read(stored().replace("  \"methods", "<<<<<<< HEAD\n  \"methods")))
                .hasMessageEndingWith("report.json:6: this line marks a merge conflict; write the baseline anew");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1.json", "format-2.json"})
    void aMutatedReportIsReadAndComparedOrRefusedInWinnowsWords(String name) throws IOException {
        String stored = stored(name);
        Path file = folder.resolve("report.json");
        Baseline original = Baseline.read(Files.writeString(file, stored));
        String[] pieces = {
            "",
            "{",
            "}",
            "[",
            "]",
            "\"",
            ",",
            ":",
            "null",
            "-",
            "1e9",
            "99999999999",
            "\0",
            "\\u",
            "\\n",
            "//",
            "NaN",
            "+"
        };
        Random random = new Random(3);
        int accepted = 0;
        for (int i = 0; i < 3000; i++) {
            int at = random.nextInt(stored.length());
            int from = random.nextInt(stored.length() - 60);
            String piece = random.nextBoolean()
                    ? pieces[random.nextInt(pieces.length)]
                    : stored.substring(from, from + random.nextInt(60));
            try {
                Baseline mutated = Baseline.read(Files.writeString(
                        file,
                        new StringBuilder(stored)
                                .replace(at, at + random.nextInt(12), piece)
                                .toString()));
                assertThat(DiffText.of(new Gate(original, mutated), i % 2 == 0, false))
                        .contains("methods");
                accepted++;
            } catch (BadInputException e) {
                assertThat(e.getMessage())
                        .contains("report.json")
                        .doesNotContainPattern("Feature|Constraints|Source:|code \\d");
            }
        }
        assertThat(accepted).isBetween(100, 2900);
    }
}
