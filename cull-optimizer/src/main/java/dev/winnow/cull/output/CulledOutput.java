package dev.winnow.cull.output;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.EntryFilter;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.trim.ClassTrimmer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The culled program as one jar or folder. Each file has the path that it had in its input. */
public final class CulledOutput {
    private final Reachability reachability;
    private final @Nullable ClassInfo mainClass;
    private final Inputs inputs;
    private final EntryFilter filter;
    private final Map<String, OutputEntry> files = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();

    /** @param inputs those that pass the filter */
    public CulledOutput(Reachability reachability, @Nullable ClassInfo mainClass, Inputs inputs, EntryFilter filter) {
        this.reachability = reachability;
        this.mainClass = mainClass;
        this.inputs = inputs;
        this.filter = filter;
    }

    /** Writes a jar if the name ends in .jar, .war or .zip, and else a folder. Returns the warnings. Call it once. */
    public List<String> write(Path out) {
        String name = out.toString().toLowerCase(Locale.ROOT);
        boolean isJar =
                (name.endsWith(".jar") || name.endsWith(".war") || name.endsWith(".zip")) && !Files.isDirectory(out);
        if (isJar) {
            JarWriter.write(out, entries(true));
        } else {
            OutputFolder.replace(out, entries(false));
        }
        return warnings;
    }

    /** The manifest first, where a reader of a jar's stream looks for it; the rest by name. */
    private List<OutputEntry> entries(boolean isJar) {
        Survivors survivors = addClasses();
        boolean multiRelease = false;
        for (Path input : inputs.paths()) {
            multiRelease |= inputs.isMultiRelease(input);
        }
        CarriedResources resources = new CarriedResources(inputs, survivors, multiRelease);
        for (OutputEntry resource : resources.entries()) {
            files.putIfAbsent(resource.name(), resource);
        }
        warnings.addAll(resources.warnings());

        ModuleDescriptors modules = new ModuleDescriptors(inputs);
        if (modules.canMerge()) {
            OutputEntry descriptor = modules.merge(survivors, files.keySet());
            files.put(descriptor.name(), descriptor);
        }
        warnings.addAll(modules.warnings());

        List<OutputEntry> entries = new ArrayList<>(files.size() + 1);
        if (isJar || resources.hasManifest()) {
            String main = mainClass != null
                            && files.containsKey(mainClass.files().get(0).entry())
                    ? mainClass.name()
                    : null;
            entries.add(MergedManifest.of(inputs, survivors, main, multiRelease));
        }
        entries.addAll(files.values());
        return entries;
    }

    private Survivors addClasses() {

        List<ClassFile> kept = new ArrayList<>();
        Set<String> removed = new HashSet<>();
        Set<String> definitions = new HashSet<>(inputs.classes().size() * 2);
        for (ClassInfo type : reachability.graph().inputClasses()) {
            boolean isKept = reachability.isKept(type);
            if (!isKept) {
                removed.add(type.name());
            }
            for (int version = 0; version < type.files().size(); version++) {
                ClassFile file = type.files().get(version);
                definitions.add(file.entry());
                if (isKept && filter.accepts(file.input(), file.entry())) {
                    kept.add(file);
                    files.put(file.entry(), new Trimmed(file.entry(), reachability, type, version));
                }
            }
        }
        for (ClassFile file : inputs.classes()) {
            // A stray copy of a class, under another path, is data that the program may read.
            if (file.release() == 0 && !definitions.contains(file.entry())) {
                files.putIfAbsent(file.entry(), new OutputEntry.Ready(file.entry(), file.bytes()));
            }
        }
        return new Survivors(kept, removed);
    }

    private record Trimmed(String name, Reachability reachability, ClassInfo type, int version)
            implements OutputEntry.Small {
        @Override
        public byte[] bytes() {
            return ClassTrimmer.trim(reachability, type, version);
        }
    }
}
