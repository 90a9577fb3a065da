package dev.winnow.translate.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.ClassSource;
import dev.winnow.translate.world.JavaType;
import java.nio.file.Files;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.Attributes.Name;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.ModuleNode;

/** What {@code java.lang.Packages} reads about each package: its module, or its jar's manifest. */
final class PackageFiles {
    private static final List<Name> OF_MANIFEST = List.of(
            Name.SPECIFICATION_TITLE,
            Name.SPECIFICATION_VERSION,
            Name.SPECIFICATION_VENDOR,
            Name.IMPLEMENTATION_TITLE,
            Name.IMPLEMENTATION_VERSION,
            Name.IMPLEMENTATION_VENDOR);

    private final Analysis analysis;
    private final Map<String, ModuleNode> modules = new HashMap<>();

    private PackageFiles(Analysis analysis) {
        this.analysis = analysis;
    }

    /** By the dotted names of the types' packages. */
    static Map<String, byte[]> of(Analysis analysis, Collection<JavaType> types) {
        PackageFiles writer = new PackageFiles(analysis);
        Map<String, byte[]> files = new TreeMap<>();
        for (JavaType type : types) {
            String folder = type.name().substring(0, Math.max(0, type.name().lastIndexOf('/')));
            String name = folder.replace('/', '.');
            if (!type.isArray() && type.info().origin() != ClassInfo.Origin.SYNTHETIC && !files.containsKey(name)) {
                String text = type.info().isOfPlatform() ? writer.ofLibrary(folder) : writer.ofInput(type, folder);
                files.put(name, text.getBytes(UTF_8));
            }
        }
        return files;
    }

    private String ofLibrary(String folder) {
        String name = Objects.requireNonNullElse(analysis.graph().jdk().moduleOf(folder), "java.base");
        ModuleNode module = modules.computeIfAbsent(name, this::readModule);
        boolean isOpen = module.opens != null
                && module.opens.stream().anyMatch(to -> to.packaze.equals(folder) && isToAll(to.modules));
        boolean isExported = module.exports != null
                && module.exports.stream().anyMatch(to -> to.packaze.equals(folder) && isToAll(to.modules));
        return name + "\n" + (isOpen ? "open" : isExported ? "exported" : "") + "\n";
    }

    private static boolean isToAll(@Nullable List<String> modules) {
        return modules == null || modules.isEmpty();
    }

    private ModuleNode readModule(String name) {
        ClassSource jdk = analysis.graph().jdk();
        ClassNode descriptor = new ClassNode();
        new ClassReader(Objects.requireNonNull(jdk.file(name + "/module-info.class"))).accept(descriptor, 0);
        return descriptor.module;
    }

    /** The JVM reads no manifest in a class folder. */
    private String ofInput(JavaType type, String folder) {
        ClassFile file = type.info().file();
        if (file == null || Files.isDirectory(file.input())) {
            return "";
        }
        Manifest manifest = analysis.inputs().manifest(file.input());
        Attributes own = Objects.requireNonNullElse(manifest.getAttributes(folder + "/"), new Attributes());
        StringBuilder text = new StringBuilder("\n\n");
        for (Name name : OF_MANIFEST) {
            text.append(own.getOrDefault(name, manifest.getMainAttributes().getOrDefault(name, "")))
                    .append('\n');
        }
        return text.toString();
    }
}
