package dev.winnow.cull.output;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.ModuleExportNode;
import org.objectweb.asm.tree.ModuleNode;
import org.objectweb.asm.tree.ModuleOpenNode;
import org.objectweb.asm.tree.ModuleProvideNode;
import org.objectweb.asm.tree.ModuleRequireNode;

/**
 * Makes one module of several, under the first one's name. The JVM refuses a descriptor that names a package or a
 * provider that the module lacks, so whatever the cull removed is left out.
 */
final class ModuleDescriptors {
    private static final String FILE = "module-info.class";

    private final Map<Path, Resource> descriptors = new LinkedHashMap<>();
    private final List<Path> inputs;

    ModuleDescriptors(Inputs inputs) {
        this.inputs = inputs.paths();
        for (Resource resource : inputs.resources()) {
            Path input = resource.input();
            if (resource.name().equals(FILE)) {
                descriptors.put(input, resource);
            } else if (isDescriptor(resource.name()) && inputs.isMultiRelease(input)) {
                descriptors.putIfAbsent(input, resource);
            }
        }
    }

    static boolean isDescriptor(String name) {
        return EntryNames.unversioned(name).equals(FILE);
    }

    /** Nothing says what the code of a plain jar requires and uses, so it cannot become part of a module. */
    boolean canMerge() {
        return descriptors.size() == inputs.size();
    }

    List<String> warnings() {
        if (descriptors.containsKey(inputs.get(0))) {
            for (Path input : inputs) {
                if (!descriptors.containsKey(input)) {
                    return List.of(inputs.get(0) + " is a module and " + input + " is not, so the output has no " + FILE
                            + ": run it on the class path, or pass the plain jars with --library");
                }
            }
        }
        return List.of();
    }

    /** @param fileNames all other files of the output */
    OutputEntry merge(Survivors survivors, Iterable<String> fileNames) {
        Resource first = descriptors.values().iterator().next();
        List<ModuleNode> modules = new ArrayList<>();
        for (Resource descriptor : descriptors.values()) {
            modules.add(parse(descriptor).module);
        }
        ClassNode merged = parse(first);
        merged.module = new Merger(modules, survivors, fileNames).module;
        ClassWriter writer = new ClassWriter(0);
        merged.attrs = null;
        merged.accept(writer);
        return new OutputEntry.Ready(first.name(), writer.toByteArray());
    }

    private static ClassNode parse(Resource descriptor) {
        byte[] bytes = descriptor.bytes();
        try {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, 0);
            if (node.module == null) {
                throw new IllegalArgumentException("no module");
            }
            // Writing meets what reading lets pass, such as a name that is null.
            node.accept(new ClassWriter(0));
            return node;
        } catch (RuntimeException e) {
            throw new BadInputException(descriptor.location() + " is not a valid module descriptor", e);
        }
    }

    private static final class Merger {
        private final Survivors survivors;
        private final Set<String> packages = new TreeSet<>();
        private final Set<String> required = new HashSet<>();
        private final Set<String> uses = new LinkedHashSet<>();
        private final Map<String, Set<String>> providers = new LinkedHashMap<>();
        private final ModuleNode module;

        Merger(List<ModuleNode> parts, Survivors survivors, Iterable<String> fileNames) {
            this.survivors = survivors;
            ModuleNode first = parts.get(0);
            module = new ModuleNode(first.name, first.access, first.version);
            module.mainClass = first.mainClass == null || survivors.isRemoved(first.mainClass) ? null : first.mainClass;
            for (String name : fileNames) {
                addPackageOf(EntryNames.unversioned(name));
            }
            for (ModuleNode part : parts) {
                required.add(part.name);
                module.access |= part.access & Opcodes.ACC_OPEN;
            }
            for (ModuleNode part : parts) {
                addRequires(part);
                addPackageAccess(part);
                addServices(part);
            }
            module.packages = new ArrayList<>(packages);
            module.uses = new ArrayList<>(uses);
            for (Map.Entry<String, Set<String>> service : providers.entrySet()) {
                module.visitProvide(service.getKey(), service.getValue().toArray(new String[0]));
            }
        }

        /** To the JVM, a folder is a package if its name could be one's. */
        private void addPackageOf(String fileName) {
            String folder = fileName.substring(0, Math.max(0, fileName.lastIndexOf('/')));
            if (packages.contains(folder) || folder.contains(".")) {
                return;
            }
            try {
                ModuleDescriptor.newModule("probe").packages(Set.of(folder.replace('/', '.')));
                packages.add(folder);
            } catch (IllegalArgumentException e) {
                // A folder such as META-INF.
            }
        }

        private void addRequires(ModuleNode part) {
            for (ModuleRequireNode requires : orNone(part.requires)) {
                if (required.add(requires.module)) {
                    requires.accept(module);
                    continue;
                }
                for (ModuleRequireNode earlier : orNone(module.requires)) {
                    if (earlier.module.equals(requires.module)) {
                        // It is optional only if it is so to every part.
                        earlier.access &= requires.access | ~Opcodes.ACC_STATIC_PHASE;
                        earlier.access |= requires.access & Opcodes.ACC_TRANSITIVE;
                    }
                }
            }
        }

        private void addPackageAccess(ModuleNode part) {
            for (ModuleExportNode exports : orNone(part.exports)) {
                if (packages.contains(exports.packaze)) {
                    exports.accept(module);
                }
            }
            for (ModuleOpenNode opens : orNone(part.opens)) {
                if (packages.contains(opens.packaze) && (module.access & Opcodes.ACC_OPEN) == 0) {
                    opens.accept(module);
                }
            }
        }

        private void addServices(ModuleNode part) {
            for (String service : orNone(part.uses)) {
                if (!survivors.isRemoved(service)) {
                    uses.add(service);
                }
            }
            for (ModuleProvideNode provides : orNone(part.provides)) {
                for (String provider : provides.providers) {
                    if (!survivors.isRemoved(provides.service) && !survivors.isRemoved(provider)) {
                        providers
                                .computeIfAbsent(provides.service, service -> new LinkedHashSet<>())
                                .add(provider);
                    }
                }
            }
        }

        private static <T> List<T> orNone(@Nullable List<T> list) {
            return list == null ? List.of() : list;
        }
    }
}
