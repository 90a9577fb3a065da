package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.reach.Reason;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;

/** The classes that the manifest names for a launcher or container. The output has the first input's manifest. */
final class EntryPoints {
    /** Attributes, each followed by the method that is called in its class. */
    private static final List<String> ATTRIBUTES = List.of(
            "Premain-Class", "premain",
            "Agent-Class", "agentmain",
            "Launcher-Agent-Class", "agentmain",
            "Start-Class", "main",
            "Bundle-Activator", "<init>",
            "JavaFX-Application-Class", "<init>",
            "JavaFX-Preloader-Class", "<init>");

    private EntryPoints() {}

    static void mark(Scope scope) {
        Path input = scope.inputs().paths().get(0);
        Attributes manifest = scope.inputs().manifest(input).getMainAttributes();
        for (int i = 0; i < ATTRIBUTES.size() && !manifest.isEmpty(); i += 2) {
            String name = manifest.getValue(ATTRIBUTES.get(i));
            ClassInfo type = name == null
                    ? null
                    : scope.graph().findInProgram(name.trim().replace('.', '/'));
            if (type == null) {
                continue;
            }
            Reason reason = new Reason.NamedInResource(input + "!/" + EntryNames.MANIFEST);
            scope.marker().initialize(type, reason);
            String method = ATTRIBUTES.get(i + 1);
            if (method.equals("<init>")) {
                scope.construct(type, reason);
            } else {
                for (ClassInfo level = type; level != null; level = level.superclass()) {
                    scope.useMethods(level, method, reason);
                }
            }
        }
    }
}
