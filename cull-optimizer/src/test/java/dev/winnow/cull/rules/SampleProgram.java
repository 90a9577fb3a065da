package dev.winnow.cull.rules;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The classes under {@code sample/}, which have one of each thing that a specification can ask about. */
record SampleProgram(ProgramToCull program) {
    static SampleProgram compile(Path folder) throws IOException {
        List<String> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(resource("sample"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.add(Files.readString(file));
            }
        }
        return new SampleProgram(new ProgramToCull(folder).compile(sources.toArray(new String[0])));
    }

    static Path resource(String name) throws IOException {
        try {
            return Path.of(Objects.requireNonNull(SampleProgram.class.getResource(name))
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    Analysis analyse(String rules) {
        return analyse(rules.getBytes(StandardCharsets.UTF_8));
    }

    Analysis analyse(byte[] rules) {
        return Analysis.of(Program.builder()
                .input(program.classes())
                .mainClass("Root")
                .rules(program.write("rules.pro", rules))
                .build());
    }
}
