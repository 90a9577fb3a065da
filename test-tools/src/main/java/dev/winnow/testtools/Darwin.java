package dev.winnow.testtools;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An arm64 iOS executable, linked by Apple's ld64, that runs under qemu on stand-ins for Mach and libSystem. It shows
 * nothing about the real kernel, Foundation or the order of memory accesses.
 */
public final class Darwin {
    private static final List<String> LOADER = List.of("loader.c", "mach.c", "threads.c", "system.c");

    private final Path folder;

    public Darwin(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        for (List<String> names : List.of(LOADER, List.of("stand_in.h", "libSystem.tbd"))) {
            for (String name : names) {
                try (InputStream source = Darwin.class.getResourceAsStream("/darwin/" + name)) {
                    Files.write(
                            folder.resolve(name), Objects.requireNonNull(source).readAllBytes());
                }
            }
        }
        List<String> flags = List.of("-O1", "-Wall", "-Werror", "-fPIE", "-pie", "-rdynamic", "-o", "loader");
        Run.in(folder, Tools.program("aarch64-linux-gnu-gcc"), flags, LOADER, "-Wl,--no-as-needed", "-lm")
                .succeeded();
    }

    /** Gives the object files. The system's headers are those that zig ships. */
    public List<Path> compile(List<Path> sources, List<String> flags) throws IOException {
        Path headers = Tools.program("zig").toRealPath().resolve("../../lib/zig/libc/include/any-macos-any");
        List<Object> clang = List.of(Tools.program("clang"), "-target", "arm64-apple-ios15.0", "-nostdlibinc");
        return sources.parallelStream()
                .map(source -> {
                    Path object = folder.resolve(source.getFileName() + ".o");
                    Run.in(folder, clang, "-isystem", headers.normalize(), flags, "-c", source, "-o", object)
                            .succeeded();
                    return object;
                })
                .toList();
    }

    public void link(List<Path> objects) {
        List<String> target = List.of("-arch", "arm64", "-platform_version", "ios", "15.0", "26.0");
        // The loader reads the older format of imports.
        List<String> imports = List.of("-no_fixup_chains", "-undefined", "dynamic_lookup", "-Z", "libSystem.tbd");
        Run.in(
                        folder,
                        Tools.program("arm64-apple-darwin20.0.0-ld"),
                        target,
                        imports,
                        "-dead_strip",
                        "-o",
                        "app",
                        objects)
                .succeeded();
    }

    public Run run(Map<String, String> environment, String... arguments) {
        List<String> machine = List.of("-cpu", "max,sve=off,pauth=off", "-p", "16384", "-L", "/usr/aarch64-linux-gnu");
        return Run.in(
                folder, environment, Tools.program("qemu-aarch64"), machine, "./loader", "app", List.of(arguments));
    }
}
