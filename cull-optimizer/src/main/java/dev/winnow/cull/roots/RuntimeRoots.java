package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.RemovedCode;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;

/** What the runtime under a closed world needs of its class library, as its platform lists it. */
public final class RuntimeRoots implements MarkListener {
    @Override
    public void start(Marker marker) {
        ClassGraph graph = marker.graph();
        for (String line : graph.platform().roots().split("\n")) {
            if (!line.isBlank() && !line.startsWith("#")) {
                mark(marker, line.strip().split(" "));
            }
        }
        if (graph.platform().isAheadOfTime()) {
            marker.enter(marker.lowering().removedCodeError(), new Reason.NeededByRuntime("removed code"));
        } else {
            mark(marker, "call", RemovedCode.ERROR, "<init>", RemovedCode.ERROR_CONSTRUCTOR);
        }
    }

    private static void mark(Marker marker, String... words) {
        ClassInfo type = marker.graph().find(words[1]);
        if (type == null) {
            return;
        }
        Reason reason = new Reason.NeededByRuntime(words.length > 2 ? type + "." + words[2] : type.toString());
        switch (words[0]) {
            case "keep" -> marker.keep(type, reason);
            case "new" -> marker.instantiate(type, reason);
            case "field" -> {
                for (FieldInfo field : type.fields()) {
                    if (matches(field.name(), words[2])) {
                        marker.use(type, field, reason);
                    }
                }
            }
            case "call", "virtual" -> {
                for (MethodInfo method : type.methods()) {
                    if (matches(method.name(), words[2])
                            && (words.length == 3 || method.descriptor().equals(words[3]))) {
                        if (words[0].equals("call") && method.isVirtual()) {
                            marker.enter(method, reason);
                        } else {
                            marker.use(type, method, reason);
                        }
                    }
                }
            }
            default -> throw new IllegalStateException("unknown kind of runtime root: " + words[0]);
        }
    }

    private static boolean matches(String name, String pattern) {
        return pattern.endsWith("*")
                ? name.startsWith(pattern.substring(0, pattern.length() - 1))
                : name.equals(pattern);
    }
}
