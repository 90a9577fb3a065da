package dev.winnow.cli;

import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.output.OutputFile;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Loads the classes that real runs load, so that the launcher can list them for its class data archive. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes winnow's jar and a scratch folder. */
    public static void main(String[] arguments) {
        Main.skipUnusedConverters();
        Path scratch = Path.of(arguments[1]);
        for (ClassFile file : Inputs.read(List.of(Path.of(arguments[0]))).classes()) {
            String name = file.entry().replace(".class", "").replace('/', '.');
            if (name.startsWith(Samples.class.getName())) {
                OutputFile.write(scratch.resolve("sample").resolve(file.entry()), file.bytes());
            }
            load(name);
        }
        write(
                scratch.resolve("native/sample.m"),
                "#define CALL(x) x##__\nvoid f() { CALL(java_lang_Object_toString); }");
        OutputFile.write(
                scratch.resolve("core/java/lang/Object.class"),
                Uncheck.get(() -> IOUtils.toByteArray(Object.class.getResource("Object.class"))));
        write(scratch.resolve("sample.pro"), "-keep class **$Portable { public *; }");
        for (String commandLine : commandLines()) {
            List<String> words = new ArrayList<>(List.of(commandLine.split(" ")));
            words.replaceAll(word -> word.startsWith("@") ? scratch + "/" + word.substring(1) : word);
            Main.run(words, OutputStream.nullOutputStream(), System.err);
        }
    }

    /** A word that starts with {@code @} is a path in the scratch folder. */
    private static List<String> commandLines() {
        String main = " --main " + Samples.Portable.class.getName();
        return List.of(
                "cull @sample" + main + " --native @native --rules @sample.pro --out @sample.jar --report @report.json",
                "cull @sample --main " + Samples.Mapper.class.getName() + " --out @culled.jar",
                "cull @sample.jar --out @culled.jar --target host",
                "cull @sample @core" + main + " --out @culled.jar",
                "cull @sample.jar --out @culled",
                "cull @sample.jar --out @culled --baseline @report.json --write-baseline @baseline.json",
                "why " + Samples.Portable.class.getName() + ".main @sample.jar",
                "size @sample.jar",
                "diff @report.json @report.json",
                "translate @sample.jar --native @native --out @c",
                "cull --help");
    }

    private static void load(String name) {
        try {
            Class.forName(name, false, Rehearsal.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            // It is data, or a library's optional part, and no run loads it either.
        }
    }

    private static void write(Path file, String text) {
        OutputFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
