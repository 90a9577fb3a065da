package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.LiveProgram;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes that the manifest names for a launcher or container. The output has the first input's manifest. */
public final class ManifestEntries {
    /** Attributes, each followed by the method that is called in its class. */
    private static final List<String> ATTRIBUTES = List.of(
            "Premain-Class", "premain",
            "Agent-Class", "agentmain",
            "Launcher-Agent-Class", "agentmain",
            "Start-Class", "main",
            "Bundle-Activator", "<init>",
            "JavaFX-Application-Class", "<init>",
            "JavaFX-Preloader-Class", "<init>");

    private ManifestEntries() {}

    /** Returns the program's own main class, if a launcher stands before it. */
    public static @Nullable ClassInfo mark(LiveProgram program, Inputs inputs) {
        var manifest = inputs.manifest(inputs.paths().get(0)).getMainAttributes();
        ClassInfo started = null;
        for (int i = 0; i < ATTRIBUTES.size(); i += 2) {
            String name = manifest.getValue(ATTRIBUTES.get(i));
            ClassInfo type = name == null
                    ? null
                    : program.graph.findInProgram(name.trim().replace('.', '/'));
            if (type == null) {
                continue;
            }
            Reason reason = new Reason.NamedInResource(inputs.paths().get(0) + "!/" + EntryNames.MANIFEST);
            program.marker.initialize(type, reason);
            String method = ATTRIBUTES.get(i + 1);
            if (method.equals("<init>")) {
                program.construct(type, reason);
            } else {
                program.useMethods(type, method, reason);
            }
            started = method.equals("main") ? type : started;
        }
        return started;
    }
}
