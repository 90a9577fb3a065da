package dev.winnow.cull.record;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.output.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * The agent's jar: {@link Agent} and the classes that it needs, under other names. An agent joins the program's class
 * path, where winnow's own jar would hide the program's copies of its libraries.
 */
public final class RecorderJar extends Remapper {
    private static final String PREFIX = "winnow/recorder/";

    private final List<String> needed = new ArrayList<>();

    private RecorderJar() {
        super(Opcodes.ASM9);
    }

    /**
     * Writes the jar into the folder, and leaves earlier recordings there. Any number of JVMs may use it at once, and
     * each writes a file beside it.
     *
     * @return the JVM option that starts it
     */
    public static String writeTo(Path folder) {
        Path jar = folder.toAbsolutePath().resolve("recorder.jar");
        if (jar.toString().contains("=")) {
            throw new BadInputException(jar + ": the JVM cannot load an agent from a path that has a '='");
        }
        OutputFile.write(jar, new RecorderJar()::write);
        return "-javaagent:" + jar;
    }

    private void write(OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        String manifest = "Premain-Class: "
                + map(Type.getInternalName(Agent.class)).replace('/', '.') + "\nCan-Retransform-Classes: true\n";
        add(zip, JarFile.MANIFEST_NAME, manifest.getBytes(StandardCharsets.UTF_8));
        for (int next = 0; next < needed.size(); next++) {
            String name = needed.get(next);
            ClassWriter renamed = new ClassWriter(0);
            try (InputStream in = Objects.requireNonNull(Agent.class.getResourceAsStream("/" + name + ".class"))) {
                new ClassReader(in).accept(new ClassRemapper(renamed, this), 0);
            }
            add(zip, map(name) + ".class", renamed.toByteArray());
        }
        zip.finish();
    }

    private static void add(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(1980, 2, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(bytes);
    }

    @Override
    public String map(String name) {
        if (!name.startsWith("dev/winnow/") && !name.startsWith("org/objectweb/")) {
            return name;
        }
        if (!needed.contains(name)) {
            needed.add(name);
        }
        return PREFIX + name;
    }
}
