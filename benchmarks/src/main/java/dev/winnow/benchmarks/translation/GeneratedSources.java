package dev.winnow.benchmarks.translation;

import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Folders;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.runtime.RuntimeFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The files that a translator generated for an iOS build: neither the app's native files nor its fixed runtime. */
record GeneratedSources(Path folder, List<Path> files) {
    private static final Set<String> STOCK_RUNTIME =
            Set.of("cn1_globals.h", "cn1_globals.m", "nativeMethods.m", "java_io_File.m", "xmlvm.h");

    static GeneratedSources ofStock(Workload workload, Path out) throws IOException {
        GeneratedSources sources = of(workload, out, STOCK_RUNTIME);
        for (Path unit : sources.units()) {
            // Clang 14 refuses this initializer, which a static variable does not need.
            String text = Files.readString(unit, StandardCharsets.ISO_8859_1);
            Files.writeString(
                    unit, text.replaceAll("(?m)^(_Atomic JAVA_OBJECT \\S+) = 0;", "$1;"), StandardCharsets.ISO_8859_1);
        }
        return sources;
    }

    static GeneratedSources ofWinnow(Workload workload, Path out) throws IOException {
        return of(workload, out, RuntimeFiles.read(".m").keySet());
    }

    private static GeneratedSources of(Workload workload, Path out, Set<String> runtime) throws IOException {
        Path folder = Workload.sourcesIn(out);
        List<Path> files = new ArrayList<>();
        for (Path file : Folders.files(folder, "")) {
            String name = folder.relativize(file).toString();
            if (name.matches("[^/]*\\.[mh]")
                    && !runtime.contains(name)
                    && !Files.exists(workload.natives().resolve(name))) {
                files.add(file);
            }
        }
        return new GeneratedSources(folder, files);
    }

    /** The files that a compiler is started on. */
    List<Path> units() {
        return files.stream().filter(file -> file.toString().endsWith(".m")).toList();
    }

    /** They are plain C, whatever their ending, and of Apple's prefix header they need only the limits. */
    TimedCommand clang(Object... arguments) {
        return TimedCommand.of("clang", "-w", "-x", "c", "-include", "limits.h", "-I", folder)
                .and(arguments);
    }
}
