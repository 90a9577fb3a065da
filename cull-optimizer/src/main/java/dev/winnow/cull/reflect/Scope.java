package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** What the parts of one run share: the marker, and feeds of what is marked so far. */
final class Scope {
    private final ClassGraph graph;
    private final Inputs inputs;
    private final Application application;
    private final Agenda agenda = new Agenda();
    private final UnresolvedSites unresolved = new UnresolvedSites();
    private final Feed<ClassInfo> kept = new Feed<>(agenda);
    private final Feed<ClassInfo> instantiated = new Feed<>(agenda);
    private final Feed<Mark> keptItems = Feed.ofDistinct(agenda);
    private final Feed<Constant<String>> strings = Feed.ofDistinct(agenda);
    private final Feed<Constant<ClassInfo>> literals = Feed.ofDistinct(agenda);
    private final Feed<MethodInfo> foundMethods = new Feed<>(agenda);
    private final Feeds<ClassInfo, MethodInfo> inheritedCalls = new Feeds<>(agenda, true);
    private @Nullable Marker marker;

    /** A string or class that a live instruction loads, or a string in an annotation that can be read. */
    record Constant<T>(Mark user, int offset, T value) {}

    Scope(ClassGraph graph, Inputs inputs, Application application) {
        this.application = application;
        this.graph = graph;
        this.inputs = inputs;
    }

    void start(Marker ofThisRun) {
        marker = ofThisRun;
    }

    Marker marker() {
        return Objects.requireNonNull(marker);
    }

    ClassGraph graph() {
        return graph;
    }

    Inputs inputs() {
        return inputs;
    }

    Application application() {
        return application;
    }

    Agenda agenda() {
        return agenda;
    }

    UnresolvedSites unresolved() {
        return unresolved;
    }

    /** The kept classes, without those that lowering made. */
    Feed<ClassInfo> kept() {
        return kept;
    }

    /** The instantiated classes. Its interfaces stand for the class of a lambda or proxy. */
    Feed<ClassInfo> instantiated() {
        return instantiated;
    }

    /** The marks of the kept classes, methods and fields. */
    Feed<Mark> keptItems() {
        return keptItems;
    }

    Feed<Constant<String>> strings() {
        return strings;
    }

    Feed<Constant<ClassInfo>> literals() {
        return literals;
    }

    /** The instance methods that reflection calls. */
    Feed<MethodInfo> foundMethods() {
        return foundMethods;
    }

    /** The methods that live code calls on an interface which inherits them. */
    Feed<MethodInfo> inheritedCalls(ClassInfo receiver) {
        return inheritedCalls.of(receiver);
    }

    /** Marks what a reflective use of a member needs. An instance method is called on any instance of the receiver. */
    void use(ClassInfo receiver, Member member, Reason reason) {
        if (member instanceof MethodInfo method && method.isVirtual()) {
            foundMethods.add(method);
            marker().keep(method, reason);
            marker().use(receiver, method, reason);
        } else {
            marker().use(member.owner(), member, reason);
        }
    }

    /** Uses the methods of this name that the class declares. */
    void useMethods(ClassInfo type, String name, Reason reason) {
        for (MethodInfo method : type.methods()) {
            if (method.name().equals(name)) {
                use(type, method, reason);
            }
        }
    }

    /** Calls the constructor that takes no arguments, if the class is concrete and has one. */
    void construct(ClassInfo type, Reason reason) {
        MethodInfo constructor = type.isConcrete() ? type.method("<init>", "()V") : null;
        if (constructor != null) {
            use(type, constructor, reason);
        }
    }

    /** False only if no object can be an instance of both. */
    static boolean mayShareInstances(ClassInfo first, ClassInfo second) {
        return first.isInterface() || second.isInterface() || first.isSubtypeOf(second) || second.isSubtypeOf(first);
    }

    static boolean isSubtype(ClassInfo type, String supertypeName) {
        return type.isSubtypeOf(supertypeName);
    }

    static boolean isEnum(ClassInfo type) {
        return type.has(Opcodes.ACC_ENUM) && "java/lang/Enum".equals(type.superName());
    }

    static boolean isRecord(ClassInfo type) {
        return "java/lang/Record".equals(type.superName());
    }
}
