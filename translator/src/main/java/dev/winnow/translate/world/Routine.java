package dev.winnow.translate.world;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A method with its descriptor taken apart. A {@link World} has one for each method. */
public final class Routine {
    private final MethodInfo method;
    private final JavaType owner;
    private final boolean live;
    private final boolean callerSensitive;
    private final boolean hidden;
    private final String parameters;
    private final @Nullable JavaType[] parameterTypes;
    private final char result;
    private final @Nullable JavaType resultType;

    Routine(World world, MethodInfo method) {
        this.method = method;
        this.owner = world.type(method.owner());
        this.live = world.reachability().isLive(method);
        List<String> marks = method.owner().isOfPlatform()
                ? method.attributes().annotations().stream()
                        .map(Annotation::type)
                        .toList()
                : List.of();
        callerSensitive = marks.contains("jdk/internal/reflect/CallerSensitive")
                && !method.name().equals("getCallerClass");
        hidden = marks.contains("jdk/internal/vm/annotation/Hidden")
                || method.owner().origin() == ClassInfo.Origin.SYNTHETIC
                || owner.name().equals(World.VM);
        Type[] declared = Type.getArgumentTypes(method.descriptor());
        StringBuilder letters = new StringBuilder(method.isStatic() ? "" : "L");
        parameterTypes = new JavaType[letters.length() + declared.length];
        if (!method.isStatic() && !owner.isInterface() && !owner.isProxyModel()) {
            parameterTypes[0] = owner;
        }
        for (Type parameter : declared) {
            parameterTypes[letters.length()] = world.declaredType(parameter);
            letters.append(letter(parameter));
        }
        parameters = letters.toString();
        Type returned = Type.getReturnType(method.descriptor());
        result = letter(returned);
        resultType = world.declaredType(returned);
    }

    /** The first character of its descriptor, with {@code L} for arrays too. */
    static char letter(Type type) {
        return type.getSort() >= Type.ARRAY ? 'L' : type.getDescriptor().charAt(0);
    }

    public MethodInfo method() {
        return method;
    }

    public JavaType owner() {
        return owner;
    }

    /** Whether it can run. */
    public boolean isLive() {
        return live;
    }

    public boolean isInitializer() {
        return method.name().equals("<clinit>");
    }

    /** Whether there is bytecode to translate. */
    public boolean hasBody() {
        return live && !method.isNative() && !method.isAbstract();
    }

    /** Whether this is a native method of the class library, which the runtime defines with the internal convention. */
    public boolean isRuntimeNative() {
        return isRuntimeNative(method);
    }

    public static boolean isRuntimeNative(MethodInfo method) {
        return method.isNative() && method.owner().isOfPlatform();
    }

    /** Whether stack traces leave it out, as HotSpot's do what stands for a lambda. */
    public boolean isHidden() {
        return hidden;
    }

    /** Whether the method of the class library asks which class called it. */
    public boolean isCallerSensitive() {
        return callerSensitive;
    }

    /** One descriptor character for the receiver, if there is one, and for each parameter; {@code L} for references. */
    public String parameters() {
        return parameters;
    }

    /** The type that the verifier guarantees for one of the {@link #parameters()}, if any. */
    public @Nullable JavaType parameterType(int index) {
        return parameterTypes[index];
    }

    public char result() {
        return result;
    }

    public @Nullable JavaType resultType() {
        return resultType;
    }

    /** Without the package and the parameters. */
    public String shortName() {
        return owner.name().substring(owner.name().lastIndexOf('/') + 1) + "." + method.name();
    }

    /** Whether this is a method of the JDK during which the collector is likely to search the caller's frame. */
    public boolean waitsOrCollects() {
        return switch (method().name()) {
            case "gc", "sleep", "wait", "await" -> method().owner().isOfPlatform();
            default -> false;
        };
    }

    public boolean collects() {
        return method().name().equals("gc") && method().owner().isOfPlatform();
    }

    @Override
    public String toString() {
        return method.toString();
    }
}
