package dev.winnow.cull.output;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Packing;
import dev.winnow.cull.input.Packing.Packed;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.trim.ClassTrimmer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The culled program as one jar or folder. Each file has the path that it had in its input, and what was nested in an
 * input is nested in the same place.
 */
public final class CulledOutput {
    /** @param bytesOfInputs beside a jar, the sizes of jars; beside a folder, those of the files in them */
    public record Written(Map<Path, Long> bytesOfInputs, long bytes, List<String> warnings) {}

    private final Reachability reachability;
    private final @Nullable ClassInfo mainClass;
    private final Inputs inputs;
    private final Map<ClassFile, ClassInfo> keptClasses = new IdentityHashMap<>();
    private final Set<String> removedClasses = new HashSet<>();
    private final Set<String> definitions = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();
    private long bytesWritten;

    /** @param inputs the files that go to this output */
    public CulledOutput(Reachability reachability, @Nullable ClassInfo mainClass, Inputs inputs) {
        this.reachability = reachability;
        this.mainClass = mainClass;
        this.inputs = inputs;
        definitions.addAll(reachability.graph().hiddenEntries());
        for (ClassInfo type : reachability.graph().inputClasses()) {
            boolean isKept = reachability.isKept(type);
            if (!isKept) {
                removedClasses.add(type.name());
            }
            for (ClassFile file : type.files()) {
                definitions.add(file.entry());
                if (isKept) {
                    keptClasses.put(file, type);
                }
            }
        }
    }

    /** Writes a jar if the name ends in .jar, .war or .zip, and else a folder. Call it once. */
    public Written write(Path out) {
        String name = out.toString().toLowerCase(Locale.ROOT);
        boolean isJar =
                (name.endsWith(".jar") || name.endsWith(".war") || name.endsWith(".zip")) && !Files.isDirectory(out);
        EntryNames.refuseOtherArchives(out);
        Map<String, Inputs> byPlace = inputs.byPlace();
        Inputs outer = Objects.requireNonNull(byPlace.remove(""));
        Map<String, OutputEntry> files = new TreeMap<>();
        OutputEntry manifest = addOuter(outer, isJar, files);
        List<OutputEntry> entries = inOrder(manifest, files);
        // A launcher's class path has the order of the entries, which decides between resources of one name.
        byPlace.forEach((place, nested) -> nested(place, nested, outer).stream()
                .filter(entry -> !files.containsKey(entry.name()))
                .forEach(entries::add));
        if (isJar) {
            byte[] script = outer.script();
            OutputFile.write(out, stream -> bytesWritten = JarWriter.write(stream, script, entries, outer::hasFolder));
            if (script.length > 0 && Files.isRegularFile(out) && !out.toFile().setExecutable(true)) {
                warnings.add(out + " starts with a script, and could not be made executable");
            }
        } else {
            bytesWritten = OutputFolder.replace(out, entries);
        }
        return new Written(outer.bytes(isJar), bytesWritten, warnings);
    }

    /** The manifest first, where a reader of a jar's stream looks for it; the rest by name. */
    private static List<OutputEntry> inOrder(@Nullable OutputEntry manifest, Map<String, OutputEntry> files) {
        List<OutputEntry> entries = new ArrayList<>(files.values());
        if (manifest != null) {
            entries.add(0, manifest);
        }
        return entries;
    }

    /** Merges the inputs. Returns the manifest, if there is to be one. */
    private @Nullable OutputEntry addOuter(Inputs outer, boolean isJar, Map<String, OutputEntry> files) {
        Survivors survivors = addClasses(outer, "", files);
        CarriedResources resources = addResources(outer, "", survivors, files);
        ModuleDescriptors modules = new ModuleDescriptors(outer);
        if (modules.canMerge()) {
            OutputEntry descriptor = modules.merge(survivors, files.keySet());
            files.put(descriptor.name(), descriptor);
        }
        warnings.addAll(modules.warnings());
        if (!isJar && !resources.hasManifest()) {
            return null;
        }
        String main =
                mainClass != null && files.containsKey(mainClass.files().get(0).entry()) ? mainClass.name() : null;
        return MergedManifest.of(outer, survivors, main, resources.isMultiRelease());
    }

    /** A nested jar stays even if it is left empty, since an index of the launcher may list it. */
    private List<OutputEntry> nested(String place, Inputs nested, Inputs outer) {
        boolean isFolder = place.endsWith("/");
        String prefix = isFolder ? place : "";
        Map<String, OutputEntry> files = new TreeMap<>();
        addResources(nested, prefix, addClasses(nested, prefix, files), files);
        for (Resource resource : nested.resources()) {
            if (resource.name().equalsIgnoreCase(EntryNames.MANIFEST)
                    || ModuleDescriptors.isDescriptor(resource.name())) {
                files.putIfAbsent(prefix + resource.name(), OutputEntry.of(prefix + resource.name(), resource));
            }
        }
        for (ClassFile file : nested.classes()) {
            // In a container the launcher is not on the class path, and does not hide this copy.
            ClassInfo hiding = reachability.graph().findInProgram(file.entry().replace(".class", ""));
            ClassFile first = hiding == null ? null : hiding.file();
            if (first != null && outer.holds(first.input())) {
                files.put(prefix + file.entry(), OutputEntry.of(prefix + file.entry(), nested.asResource(file)));
            }
        }
        List<OutputEntry> entries = inOrder(files.remove(EntryNames.MANIFEST), files);
        return isFolder ? entries : List.of(new NestedJar(place, nested, entries));
    }

    private Survivors addClasses(Inputs part, String prefix, Map<String, OutputEntry> files) {
        List<ClassFile> kept = new ArrayList<>();
        for (ClassFile file : part.classes()) {
            ClassInfo type = keptClasses.get(file);
            String name = prefix.concat(file.entry());
            if (type != null) {
                kept.add(file);
                files.put(name, new Trimmed(name, reachability, type, file, part.asResource(file)));
            } else if (file.release() == 0 && !definitions.contains(file.entry())) {
                // A stray copy of a class, under another path, is data that the program may read.
                files.putIfAbsent(name, OutputEntry.of(name, part.asResource(file)));
            }
        }
        return new Survivors(kept, removedClasses);
    }

    private CarriedResources addResources(
            Inputs part, String prefix, Survivors survivors, Map<String, OutputEntry> files) {
        CarriedResources resources = new CarriedResources(part, prefix, survivors);
        for (OutputEntry resource : resources.entries()) {
            files.putIfAbsent(resource.name(), resource);
        }
        warnings.addAll(resources.warnings());
        return resources;
    }

    private record Trimmed(String name, Reachability reachability, ClassInfo type, ClassFile file, Resource stored)
            implements OutputEntry.Small {
        @Override
        public byte[] bytes() {
            int release = 0;
            while (type.files().get(release) != file) {
                release++;
            }
            return ClassTrimmer.trim(reachability, type, release);
        }

        @Override
        public Packed packed() {
            byte[] bytes = bytes();
            Packed unchanged = bytes == file.bytes() ? stored.deflated() : null;
            return unchanged != null ? unchanged : JarWriter.pack(bytes, true, "");
        }
    }

    /** It is stored as it was, and keeps its comment, by which Spring Boot knows the jars that it has to unpack. */
    private record NestedJar(String name, Inputs nested, List<OutputEntry> entries) implements OutputEntry.Small {
        @Override
        public byte[] bytes() {
            ByteArrayOutputStream jar = new ByteArrayOutputStream();
            try {
                JarWriter.write(jar, new byte[0], entries, nested::hasFolder);
            } catch (IOException e) {
                throw FileFailures.cannotWrite(name, e);
            }
            return jar.toByteArray();
        }

        /** One at a time, since each takes all cores. */
        @Override
        public long weight() {
            return Integer.MAX_VALUE;
        }

        @Override
        public Packed packed() {
            Packing before = nested.packingInOuter();
            return JarWriter.pack(bytes(), before != null && before.deflated(), before == null ? "" : before.comment());
        }
    }
}
