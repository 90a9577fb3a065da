package dev.winnow.translate;

import dev.winnow.cull.graph.MethodInfo;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;

/** A program as C: the generated files and the runtime's, which together with the native code make an executable. */
public final class Translation {
    private final SortedMap<String, byte[]> files;
    private final Set<String> runtimeFiles;
    private final List<MethodInfo> calledNatives;
    private final List<String> warnings;

    Translation(
            SortedMap<String, byte[]> files,
            Set<String> runtimeFiles,
            List<MethodInfo> calledNatives,
            List<String> warnings) {
        this.files = Collections.unmodifiableSortedMap(files);
        this.runtimeFiles = Set.copyOf(runtimeFiles);
        this.calledNatives = List.copyOf(calledNatives);
        this.warnings = List.copyOf(warnings);
    }

    /** The contents of each file by its name; all of them belong in one directory. */
    public SortedMap<String, byte[]> files() {
        return files;
    }

    /** The names of those among the files that are the runtime's. */
    public Set<String> runtimeFiles() {
        return runtimeFiles;
    }

    /** The native methods that the generated code refers to, so that the runtime or native code has to define them. */
    public List<MethodInfo> calledNatives() {
        return calledNatives;
    }

    /** What the translation has to say beyond the warnings of the analysis. */
    public List<String> warnings() {
        return warnings;
    }
}
