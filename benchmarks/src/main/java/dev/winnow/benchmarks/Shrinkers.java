package dev.winnow.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** ProGuard and R8, set to shrink and nothing else. Both write the jar {@code out}. */
public final class Shrinkers {
    public static final String PROGUARD_VERSION = "7.10.0";
    public static final String R8_VERSION = "9.6.3";

    private static final String SHRINK_ONLY = "-dontoptimize\n-dontobfuscate\n-ignorewarnings\n-dontnote\n-dontwarn\n";

    private Shrinkers() {}

    /**
     * @param rules the text of the keep rules, with any further options
     */
    public static TimedCommand proguard(Bench bench, List<Path> inputs, List<Path> libraries, String rules, Path out)
            throws IOException, InterruptedException {
        StringBuilder options = new StringBuilder(SHRINK_ONLY);
        inputs.forEach(input -> options.append("-injars '" + input + "'\n"));
        options.append("-outjars '" + out + "'\n");
        libraries.forEach(library -> options.append("-libraryjars '" + library + "'\n"));
        Path file = Files.writeString(Path.of(out + ".pro"), options + rules);
        String classPath = Bench.joined(proguardClassPath(bench));
        return bench.java("-cp", classPath, "proguard.ProGuard", "@" + file).writing(out);
    }

    public static List<Path> proguardClassPath(Bench bench) throws IOException, InterruptedException {
        return bench.classPath("com.guardsquare:proguard-base:" + PROGUARD_VERSION);
    }

    public static TimedCommand r8(Bench bench, List<Path> inputs, List<Path> libraries, String rules, Path out)
            throws IOException, InterruptedException {
        Path file = Files.writeString(Path.of(out + ".pro"), SHRINK_ONLY + rules);
        String classPath = Bench.joined(bench.classPath("com.android.tools:r8:" + R8_VERSION));
        TimedCommand command = bench.java("-cp", classPath, "com.android.tools.r8.R8")
                .and("--release", "--classfile", "--no-desugaring", "--pg-conf", file, "--output", out);
        for (Path library : libraries) {
            command = command.and("--lib", library);
        }
        return command.and(inputs).writing(out).asSlow();
    }
}
