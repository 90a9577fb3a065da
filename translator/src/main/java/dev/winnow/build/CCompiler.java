package dev.winnow.build;

import dev.winnow.cull.message.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** A C compiler that takes gcc's options, as CC, CFLAGS and LDFLAGS describe it. */
public final class CCompiler {
    private static final List<String> USUAL_NAMES = List.of("cc", "gcc", "clang");

    private static final String HOW_TO_GET_ONE = """

              Debian, Ubuntu: sudo apt install gcc
              Fedora:         sudo dnf install gcc
              macOS:          xcode-select --install
              or set CC to a compiler that takes gcc's options\
            """;

    private final List<String> command;
    private final List<String> optimisation;
    private final List<String> compilerFlags;
    private final List<String> linkerFlags;

    private CCompiler(List<String> command, boolean debug, Map<String, String> environment) {
        this.command = command;
        this.optimisation = debug ? List.of("-O0", "-g") : List.of("-O2");
        this.compilerFlags = ShellWords.split("CFLAGS", environment.getOrDefault("CFLAGS", ""));
        this.linkerFlags = ShellWords.split("LDFLAGS", environment.getOrDefault("LDFLAGS", ""));
    }

    /** Refuses, saying how to get a compiler, if there is none. */
    public static CCompiler find(Map<String, String> environment, boolean debug) {
        String named = environment.getOrDefault("CC", "").strip();
        String searchPath = environment.getOrDefault("PATH", "");
        // A path with spaces in it needs no quotes.
        List<String> words = locate(named, searchPath) != null ? List.of(named) : ShellWords.split("CC", named);
        for (String name : words.isEmpty() ? USUAL_NAMES : words.subList(0, 1)) {
            Path program = locate(name, searchPath);
            if (program != null) {
                List<String> command = new ArrayList<>(List.of(program.toString()));
                command.addAll(words.subList(Math.min(1, words.size()), words.size()));
                return new CCompiler(command, debug, environment);
            }
        }
        String problem = words.isEmpty() ? "there is no C compiler" : "the C compiler in $CC is not found: " + named;
        throw new BadInputException(problem + HOW_TO_GET_ONE);
    }

    private static @Nullable Path locate(String name, String searchPath) {
        StringTokenizer folders = new StringTokenizer(name.contains("/") ? "." : searchPath, File.pathSeparator);
        while (folders.hasMoreTokens()) {
            Path candidate = Path.of(folders.nextToken()).resolve(name).toAbsolutePath();
            if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
                return candidate;
            }
        }
        return null;
    }

    /** Changes when the compiler is upgraded, and costs no process. */
    String version() throws IOException {
        Path program = Path.of(command.get(0));
        return Files.size(program) + " " + Files.getLastModifiedTime(program).toMillis();
    }

    /** The user's flags come last, so that they prevail; those in CC count as the user's too. */
    List<String> compileCommand(Language language, List<String> includeFlags) {
        List<String> flags = language.flags();
        flags.addAll(optimisation);
        flags.add("-ffunction-sections");
        flags.addAll(includeFlags);
        return commandWith(flags);
    }

    List<String> linkCommand(List<Path> objects, List<String> libraries, boolean hasCpp, Path executable) {
        boolean apple = System.getProperty("os.name").startsWith("Mac");
        List<String> words = commandWith(List.of("-pthread", apple ? "-Wl,-dead_strip" : "-Wl,--gc-sections"));
        words.addAll(List.of("-o", executable.toString()));
        objects.forEach(object -> words.add(object.toString()));
        words.addAll(linkerFlags);
        if (hasCpp) {
            words.add(apple ? "-lc++" : "-lstdc++");
        }
        libraries.forEach(library -> words.add("-l" + library));
        return words;
    }

    private List<String> commandWith(List<String> ownFlags) {
        // Words before the first option name the program, as in "ccache gcc" or "zig cc".
        int firstOption = 1;
        while (firstOption < command.size() && !command.get(firstOption).startsWith("-")) {
            firstOption++;
        }
        List<String> words = new ArrayList<>(command);
        words.addAll(firstOption, ownFlags);
        words.addAll(compilerFlags);
        return words;
    }

    /** Gives what the compiler printed. If it fails, so does this, with that text under {@code "cannot " + task}. */
    static String run(List<String> words, String task) {
        try {
            Process process =
                    new ProcessBuilder(words).redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = process.onExit().join().exitValue();
            if (status != 0) {
                throw new BadInputException(
                        "cannot " + task + ": " + words.get(0) + " ended with status " + status + "\n" + output);
            }
            return output;
        } catch (IOException e) {
            throw new BadInputException("cannot " + task + ": " + e.getMessage(), e);
        }
    }
}
