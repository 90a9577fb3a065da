package dev.winnow.translate.link;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.symbols.NativeIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Finds what native code expects of a runtime that is newer than this one: names and headers that look like the
 * runtime's, and that nothing supplies. Only a use in code that an iPhone build is sure to compile counts, and a
 * declaration counts wherever it stands.
 */
final class RuntimeNameCheck {
    private static final List<String> HEADER_PREFIXES = List.of("cn1_", "xmlvm", "java_", "com_codename1_");

    private final NativeIndex index;
    private final CompiledGroups compiled;
    private final Set<String> known;
    private final Set<String> knownFiles = new HashSet<>();

    /** @param texts the runtime's too */
    RuntimeNameCheck(NativeIndex index, List<NativeText> texts, Set<String> generatedNames, Set<String> outputFiles) {
        this.index = index;
        compiled = new CompiledGroups(texts, Requirement.Verdict.SURELY);
        known = new HashSet<>(generatedNames);
        for (NativeText text : texts) {
            known.addAll(text.declared);
        }
        for (String name : outputFiles) {
            knownFiles.add(name.toLowerCase(Locale.ROOT));
        }
        for (Path file : index.allFiles()) {
            knownFiles.add(EntryNames.fileName(file).toLowerCase(Locale.ROOT));
        }
    }

    /** One for each name, at its first use in these of the texts. */
    List<String> warnings(List<NativeText> checked) {
        List<String> warnings = new ArrayList<>();
        for (NativeText text : checked) {
            for (Occurrence include : text.includes) {
                if (isRuntimeHeader(include.name())
                        && compiled.contains(include.group())
                        && knownFiles.add(include.name().toLowerCase(Locale.ROOT))) {
                    warnings.add(include.place() + ": native code includes " + include.name()
                            + ", which is neither a native source nor a header of winnow's");
                }
            }
            for (Occurrence use : text.runtimeUses) {
                if (compiled.contains(use.group()) && known.add(use.name()) && !index.isPasted(use.name())) {
                    warnings.add(use.place() + ": native code uses " + use.name()
                            + ", which looks like a name of the runtime, but nothing declares it");
                }
            }
            for (Occurrence setter : text.shortSetters) {
                if (compiled.contains(setter.group())) {
                    warnings.add(setter.place() + ": native code declares " + setter.name()
                            + " without the thread's state, which its function takes; include the class's header"
                            + " in place of the declaration");
                }
            }
        }
        return warnings;
    }

    private static boolean isRuntimeHeader(String name) {
        return name.indexOf('/') < 0 && HEADER_PREFIXES.stream().anyMatch(name::startsWith);
    }
}
