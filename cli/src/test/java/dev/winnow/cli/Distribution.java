package dev.winnow.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** The archive that {@code mvn package} made, unpacked into a folder with a space in its name. */
record Distribution(Path home) {
    static final String VERSION = System.getProperty("winnow.version");

    static Distribution unpack() throws Exception {
        Path folder =
                Files.createDirectories(Path.of("target", "installed here").toAbsolutePath());
        Path archive = Path.of("../translator/target", "winnow-" + VERSION + ".tar.gz");
        Outcome.of(Outcome.command("tar", "-xzf", archive, "-C", folder)).assertDone();
        return new Distribution(folder.resolve("winnow-" + VERSION));
    }

    Path jar() {
        return home.resolve("lib/winnow.jar");
    }

    /** Runs a script in the folder, with the launcher on its PATH. */
    Outcome shell(Path folder, String script) throws Exception {
        ProcessBuilder shell = Outcome.command("sh", "-ec", script).directory(folder.toFile());
        shell.environment().merge("PATH", home.resolve("bin").toString(), (path, bin) -> bin + ":" + path);
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment()
                .put(
                        "XDG_CACHE_HOME",
                        Path.of("target", "cache").toAbsolutePath().toString());
        shell.environment().put("JAR", jar().toString());
        return Outcome.of(shell);
    }
}
