package dev.winnow.benchmarks;

import dev.winnow.cull.graph.MethodInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The methods in jars, counted the same way whichever tool wrote them. A method in several jars counts once. */
public record MethodCount(Set<String> methods) {
    public static MethodCount of(List<Path> jars) throws IOException {
        Set<String> methods = new TreeSet<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().endsWith(".class")) {
                        ClassNode type = new ClassNode();
                        new ClassReader(zip.getInputStream(entry)).accept(type, ClassReader.SKIP_CODE);
                        type.methods.forEach(method -> methods.add(key(type.name, method.name, method.desc)));
                    }
                }
            }
        }
        return new MethodCount(methods);
    }

    public static MethodCount of(Path jar) throws IOException {
        return of(List.of(jar));
    }

    /** A method's spelling in {@link #methods()}. */
    public static String key(MethodInfo method) {
        return key(method.owner().name(), method.name(), method.descriptor());
    }

    private static String key(String owner, String name, String descriptor) {
        return owner + '.' + name + descriptor;
    }

    public int all() {
        return methods.size();
    }

    public long outsideJava() {
        return methods.stream().filter(method -> !method.startsWith("java/")).count();
    }
}
