package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Suggestions;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The main method, chosen as JLS 12.1.4 says: with or without arguments, static or not, declared or inherited.
 *
 * @param mainClass the class that is launched
 */
public record MainRoot(ClassInfo mainClass, MethodInfo method) implements MarkListener {
    /** The launcher starts these by their constructor. */
    private static final String JAVA_FX_APPLICATION = "javafx/application/Application";

    /** @throws BadInputException if the inputs have no such class, or it has no main method */
    public static MainRoot find(ClassGraph graph, String className) {
        ClassInfo type = inputNamed(graph, className);
        if (type == null) {
            List<String> names =
                    graph.inputClasses().stream().map(ClassInfo::toString).toList();
            String meant = className.replaceFirst("\\.(class|java)$", "").replace('/', '.');
            throw new BadInputException(
                    "the main class " + className + " is not in the inputs" + Suggestions.didYouMean(meant, names));
        }
        for (String descriptor : List.of("([Ljava/lang/String;)V", "()V")) {
            MethodInfo method = graph.linker().resolveMethod(type, "main", descriptor);
            if (method != null && !method.isPrivate()) {
                return new MainRoot(type, method);
            }
        }
        MethodInfo constructor = type.method("<init>", "()V");
        if (constructor != null && !graph.platform().isAheadOfTime() && type.isSubtypeOf(JAVA_FX_APPLICATION)) {
            return new MainRoot(type, constructor);
        }
        throw new BadInputException(type.data().location() + ": the main class " + type + " has no main method");
    }

    /** Takes a name with dots or with slashes. */
    public static @Nullable ClassInfo inputNamed(ClassGraph graph, String className) {
        ClassInfo type = graph.find(className.replace('.', '/'));
        return type != null && type.isInput() ? type : null;
    }

    @Override
    public void start(Marker marker) {
        Reason reason = new Reason.MainMethod();
        marker.enter(method, reason);
        marker.initialize(mainClass, reason);
        MethodInfo constructor = mainClass.method("<init>", "()V");
        if (!method.isStatic() && constructor != null) {
            marker.instantiate(mainClass, reason);
            marker.enter(constructor, reason);
        }
    }
}
