package dev.winnow.cull.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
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

/** {@code format-1.json} stands for the reports that users have stored, so it never changes. */
class ReportFileTest {
    @TempDir
    Path folder;

    private static String stored() throws IOException {
        try (InputStream in = ReportFileTest.class.getResourceAsStream("format-1.json")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static Set<ValidationMessage> schemaViolations(String report) throws IOException {
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(Files.readString(Path.of("../docs/report.schema.json")))
                .validate(report, InputFormat.JSON);
    }

    private Report read(String text) throws IOException {
        return Report.read(Files.writeString(folder.resolve("report.json"), text));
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
        assertThatThrownBy(() -> read("{\"methods\": [{\"format\": 1}], \"format\": 2}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("report.json has report format 2", "reads format 1");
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
        assertThatThrownBy(() -> Report.read(folder.resolve("huge.json"))).hasMessageContaining("limit of 1 GB");
        assertThatThrownBy(() -> read("{\"deep\": " + "[".repeat(100_000))).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Report.read(folder)).isInstanceOf(BadInputException.class);
    }

    @Test
    void aMutatedReportIsReadAndComparedOrRefusedByName() throws IOException {
        String stored = stored();
        Report original = read(stored);
        String[] pieces = {"", "{", "}", "[", "]", "\"", ",", ":", "null", "-", "1e9", "99999999999", "\0", "\\u", "\\n"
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
                Report mutated = read(new StringBuilder(stored)
                        .replace(at, at + random.nextInt(12), piece)
                        .toString());
                assertThat(DiffText.of(new ReportDiff(original, mutated), i % 2 == 0, false))
                        .contains("methods");
                accepted++;
            } catch (BadInputException e) {
                assertThat(e).hasMessageContaining("report.json");
            }
        }
        assertThat(accepted).isBetween(100, 2900);
    }
}
