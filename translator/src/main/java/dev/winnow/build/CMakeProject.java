package dev.winnow.build;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.output.OutputFolder;
import dev.winnow.runtime.RuntimeFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A folder that builds on its own: a translation, a copy of the native code in {@code native}, and CMakeLists.txt. */
public final class CMakeProject {
    private static final String NATIVE_FOLDER = "native";
    private static final Pattern SYNTAX = Pattern.compile("[\\x00-\\x1f\"\\\\;:|\\[\\]]|\\$(?=[({<])");

    private static final String HEAD = """
            # Written by winnow, which overwrites it. Build with: cmake -B build && cmake --build build --parallel
            cmake_minimum_required(VERSION 3.16)
            """;

    private static final String SETTINGS = """

            if(NOT CMAKE_BUILD_TYPE)
              add_compile_options(-O2)
            endif()
            set(CMAKE_C_STANDARD 11)
            set(THREADS_PREFER_PTHREAD_FLAG ON)
            find_package(Threads REQUIRED)
            """;

    private CMakeProject() {}

    /** Files that have not changed keep their timestamps, and files that winnow did not write are left alone. */
    public static void write(Path folder, Map<String, byte[]> translation, NativeCode nativeCode) {
        SortedMap<String, byte[]> copies = new TreeMap<>();
        Set<String> compiled = new TreeSet<>();
        List<String> includeFolders = new ArrayList<>();
        if (!nativeCode.files().isEmpty()) {
            // The copies keep their places relative to each other, so includes such as "../common.h" still work.
            Path top = commonFolder(nativeCode);
            for (Path file : nativeCode.files()) {
                String name = EntryNames.fileName(file);
                if (Language.of(name) != null) {
                    compiled.add(copy(file, top, plainName(name), copies));
                } else {
                    copy(file, top, name, copies);
                }
            }
            for (Path file : nativeCode.included()) {
                copy(file, top, EntryNames.fileName(file), copies);
            }
            for (Path include : nativeCode.includeFolders()) {
                includeFolders.add(nameOfCopy(top, include));
            }
        }
        SortedMap<String, byte[]> files = new TreeMap<>(translation);
        String lists = lists(files.keySet(), compiled, includeFolders);
        files.putAll(copies);
        files.put("CMakeLists.txt", lists.getBytes(StandardCharsets.UTF_8));
        OutputFolder.update(folder, files);
    }

    private static String lists(Set<String> generated, Set<String> copies, List<String> includeFolders) {
        Set<Language> languages = EnumSet.of(Language.C);
        List<String> ownSources = sources(generated, languages);
        List<String> nativeSources = sources(copies, languages);
        StringBuilder text = new StringBuilder(HEAD).append("project(app");
        for (Language language : languages) {
            text.append(' ').append(language.cmakeName());
        }
        text.append(")\n").append(SETTINGS);
        text.append("add_compile_options(")
                .append(String.join(" ", Language.COMMON_FLAGS))
                .append(")\n\n");
        appendCommand(text, "add_executable(app", ownSources);
        text.append("target_compile_options(app PRIVATE " + Language.NO_LINK_TIME_OPTIMIZATION + ")\n");
        text.append("target_link_libraries(app PRIVATE Threads::Threads ")
                .append(String.join(" ", RuntimeFiles.libraries(generated)))
                .append(")\n");
        if (!nativeSources.isEmpty()) {
            appendCommand(text.append('\n'), "add_library(native_code OBJECT", nativeSources);
            text.append("target_compile_options(native_code PRIVATE \"-iquote${CMAKE_CURRENT_SOURCE_DIR}\")\n");
            appendCommand(text, "target_include_directories(native_code PRIVATE", includeFolders);
            text.append("target_link_libraries(app PRIVATE native_code)\n");
        }
        return text.toString();
    }

    /** The files that are compiled. Adds their languages to the set. */
    private static List<String> sources(Collection<String> names, Set<Language> languages) {
        List<String> sources = new ArrayList<>();
        for (String name : names) {
            Language language = Language.of(name);
            if (language != null) {
                sources.add(name);
                languages.add(language);
            }
        }
        return sources;
    }

    private static void appendCommand(StringBuilder text, String opening, List<String> paths) {
        text.append(opening).append('\n');
        for (String path : paths) {
            text.append("  \"").append(path.replace("$", "\\$")).append("\"\n");
        }
        text.append(")\n");
    }

    /** Returns the copy's path in the project. */
    private static String copy(Path file, Path top, String name, Map<String, byte[]> copies) {
        String path = nameOfCopy(top, Objects.requireNonNull(file.getParent())) + "/" + name;
        if (copies.put(path, read(file)) != null) {
            throw new BadInputException(file + " and another native file would both be copied to " + path);
        }
        return path;
    }

    private static Path commonFolder(NativeCode nativeCode) {
        List<Path> paths = new ArrayList<>(nativeCode.includeFolders());
        paths.addAll(nativeCode.included());
        Path common = paths.get(0);
        for (Path path : paths) {
            while (!path.startsWith(common)) {
                common = Objects.requireNonNull(common.getParent());
            }
        }
        return common;
    }

    private static String nameOfCopy(Path top, Path folder) {
        String name = "";
        for (Path part = folder; !part.equals(top); part = Objects.requireNonNull(part.getParent())) {
            name = "/" + plainName(EntryNames.fileName(part)) + name;
        }
        return NATIVE_FOLDER + name;
    }

    /** Writes as %XX the characters that CMake, or the makefile that it writes, takes for syntax however quoted. */
    private static String plainName(String name) {
        return SYNTAX.matcher(name)
                .replaceAll(found ->
                        "%" + HexFormat.of().toHexDigits((byte) found.group().charAt(0)));
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
    }
}
