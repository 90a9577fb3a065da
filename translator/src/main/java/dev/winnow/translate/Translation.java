package dev.winnow.translate;

import dev.winnow.cull.graph.MethodInfo;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/** A program as C: the generated files and the runtime's, which together with the native code make an executable. */
public final class Translation {
    private final SortedMap<String, byte[]> files;
    private final List<MethodInfo> calledNatives;
    private final List<String> warnings;
    private final boolean missesRuntimeNames;
    private final String dump;

    Translation(
            SortedMap<String, byte[]> files,
            List<MethodInfo> calledNatives,
            List<String> warnings,
            boolean missesRuntimeNames,
            String dump) {
        this.files = Collections.unmodifiableSortedMap(files);
        this.calledNatives = List.copyOf(calledNatives);
        this.warnings = List.copyOf(warnings);
        this.missesRuntimeNames = missesRuntimeNames;
        this.dump = dump;
    }

    /** The contents of each file by its name; all of them belong in one directory. */
    public SortedMap<String, byte[]> files() {
        return files;
    }

    /** The native methods that the generated code refers to, so that the runtime or native code has to define them. */
    public List<MethodInfo> calledNatives() {
        return calledNatives;
    }

    /** What the translation has to say beyond the warnings of the analysis. */
    public List<String> warnings() {
        return warnings;
    }

    /** Whether one of the warnings is that native code expects something of the runtime which it does not have. */
    public boolean missesRuntimeNames() {
        return missesRuntimeNames;
    }

    /** The graphs of {@link Options#dumpedMethods()}, as they are parsed and after each pass. */
    public String dump() {
        return dump;
    }
}
