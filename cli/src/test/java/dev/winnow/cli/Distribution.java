package dev.winnow.cli;

import dev.winnow.testtools.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The archive that {@code mvn package} made, unpacked into a folder with a space in its name. */
record Distribution(Path home) {
    static final String VERSION = System.getProperty("winnow.version");

    static Distribution unpack() throws Exception {
        Path folder =
                Files.createDirectories(Path.of("target", "installed here").toAbsolutePath());
        Path archive = Path.of("../translator/target", "winnow-" + VERSION + ".tar.gz");
        Run.of("tar", "-xzf", archive, "-C", folder).succeeded();
        return new Distribution(folder.resolve("winnow-" + VERSION));
    }

    Path jar() {
        return home.resolve("lib/winnow.jar");
    }

    /** Runs a script in the folder, with the launcher on its PATH. */
    Run shell(Path folder, String script) throws Exception {
        Map<String, String> environment = Map.of(
                "PATH", home.resolve("bin") + ":" + System.getenv("PATH"),
                "JAVA_HOME", System.getProperty("java.home"),
                "XDG_CACHE_HOME", Path.of("target", "cache").toAbsolutePath().toString(),
                "WINNOW_OPTS", "-ea",
                "JAR", jar().toString());
        return Run.in(folder, environment, "sh", "-ec", script);
    }
}
