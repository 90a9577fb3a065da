package dev.winnow.build;

import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * The object file of one source. Beside it lie the compiler's list of the files that it read, and a stamp: a digest of
 * their contents and of the command. The stamp exists only while the object is whole, and timestamps play no part.
 */
final class ObjectFile {
    private static final String RULE_TARGET = "object:";

    private final Path source;
    private final List<String> command;
    private final String compilerVersion;
    private final Path folder;
    private final String name;

    /** @param command the compiler and its flags, without any file */
    ObjectFile(Path source, List<String> command, String compilerVersion, Path folder) {
        this.source = source;
        this.command = command;
        this.compilerVersion = compilerVersion;
        this.folder = folder;
        // Sources in different folders may have one name. The linker's messages show what comes after the digest.
        byte[] pathDigest = newDigest().digest(source.toString().getBytes(StandardCharsets.UTF_8));
        this.name = HexFormat.of().formatHex(pathDigest, 0, 6) + "-" + source.getFileName();
    }

    Path path() {
        return folder.resolve(name + ".o");
    }

    private Path rule() {
        return folder.resolve(name + ".d");
    }

    private Path stamp() {
        return folder.resolve(name + ".stamp");
    }

    List<Path> ownFiles() {
        return List.of(path(), rule(), stamp());
    }

    long sourceSize() {
        return source.toFile().length();
    }

    boolean isCurrent() {
        try {
            return Files.exists(path()) && Arrays.equals(Files.readAllBytes(stamp()), digest(sourcesRead()));
        } catch (IOException e) {
            // It has never been compiled, or a header has gone: the compiler will say whether that matters.
            return false;
        }
    }

    /** Gives the compiler's warnings. Its files come from the folder of drafts once it has finished. */
    String compile(Path drafts) {
        Path draft = drafts.resolve(name + ".o");
        Path draftRule = drafts.resolve(name + ".d");
        try {
            for (Path file : ownFiles()) {
                Files.deleteIfExists(file);
            }
            List<String> words = new ArrayList<>(command);
            words.addAll(List.of("-MMD", "-MT", "object", "-MF", draftRule.toString()));
            words.addAll(List.of("-c", source.toString(), "-o", draft.toString()));
            byte[] before = digest(List.of(source));
            String warnings = CCompiler.run(words, "compile " + source);
            if (!Files.exists(draft)) {
                throw new BadInputException(
                        command.get(0) + " made no object file of " + source + "; is it a compiler?");
            }
            Files.move(draft, path());
            if (Files.exists(draftRule)) {
                Files.move(draftRule, rule());
            }
            // A source that was saved meanwhile may differ from what the compiler saw.
            if (Arrays.equals(before, digest(List.of(source)))) {
                Files.write(stamp(), digest(sourcesRead()));
            }
            return warnings;
        } catch (IOException e) {
            throw FileFailures.cannotWrite(path(), e);
        }
    }

    /** Plain assembly is not preprocessed, and so has no rule. */
    private List<Path> sourcesRead() throws IOException {
        List<Path> files = new ArrayList<>(List.of(source));
        if (Files.exists(rule())) {
            String text = new String(Files.readAllBytes(rule()), StandardCharsets.UTF_8);
            for (String prerequisite : prerequisites(text)) {
                files.add(Path.of(prerequisite));
            }
        }
        return files;
    }

    /** The names after the colon of a rule for make, which writes a space as "\ ", # as "\#" and $ as "$$". */
    static List<String> prerequisites(String rule) {
        String names = rule.substring(rule.indexOf(RULE_TARGET) + RULE_TARGET.length());
        return Arrays.stream(names.replace("\\\n", " ").split("\n|(?<!\\\\) "))
                .filter(name -> !name.isEmpty())
                .map(name -> name.replace("\\ ", " ").replace("\\#", "#").replace("$$", "$"))
                .toList();
    }

    private byte[] digest(List<Path> files) throws IOException {
        MessageDigest digest = newDigest();
        digest.update((compilerVersion + String.join("\0", command)).getBytes(StandardCharsets.UTF_8));
        for (Path file : files) {
            byte[] bytes = Files.readAllBytes(file);
            digest.update(("\0" + bytes.length + "\0").getBytes(StandardCharsets.UTF_8));
            digest.update(bytes);
        }
        return digest.digest();
    }

    private static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
