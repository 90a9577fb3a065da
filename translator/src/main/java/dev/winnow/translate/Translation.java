package dev.winnow.translate;

import dev.winnow.cull.graph.MethodInfo;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/**
 * A program as C: the generated files and the runtime's, which together with the native code make an executable.
 *
 * @param files the contents of each file by its name; all of them belong in one directory
 * @param calledNatives the native methods that the generated code refers to, which the runtime or native code must define
 * @param warnings what the translation has to say beyond the warnings of the analysis
 * @param missesRuntimeNames whether one of them is that native code expects something which the runtime does not have
 * @param dump the graphs of {@link Options#dumpedMethods()}, as they are parsed and after each pass
 */
public record Translation(
        SortedMap<String, byte[]> files,
        List<MethodInfo> calledNatives,
        List<String> warnings,
        boolean missesRuntimeNames,
        String dump) {
    public Translation {
        files = Collections.unmodifiableSortedMap(files);
        calledNatives = List.copyOf(calledNatives);
        warnings = List.copyOf(warnings);
    }
}
