package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelaunchTest {
    @Test
    void onlyTheAnalysisOfALargeInputIsWorthASecondJvm(@TempDir Path folder) throws IOException {
        String small =
                Files.write(folder.resolve("small.jar"), new byte[100_000]).toString();
        Files.write(folder.resolve("large.jar"), new byte[3_000_000]);

        assertThat(Relaunch.isLargeJob(List.of("cull", folder.toString()))).isTrue();
        assertThat(Relaunch.isLargeJob(List.of("cull", small, "--out", "absent.jar")))
                .isFalse();
        assertThat(Relaunch.isLargeJob(List.of("record", folder.toString()))).isFalse();
        assertThat(Relaunch.isLargeJob(List.of("cull", folder.toString(), "--rules", "/dev/fd/63")))
                .isFalse();
        assertThat(Relaunch.isLargeJob(List.of())).isFalse();
    }
}
