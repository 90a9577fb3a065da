package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import dev.winnow.symbols.NativeIndex;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Marks what the program and the JDK reach by reflection. Events are only noted as they come. The work is done when
 * the marker has run dry, so that a direct use, which explains more, is a mark's first reason wherever there is one.
 */
public final class Reflection implements MarkListener {
    private final Scope scope;
    private final NativeIndex natives;
    private final ClassLoading classLoading;
    private final ValueTracer tracer;
    private final Exposure exposure;
    private final Enums enums;
    private final Annotations annotations;
    private final Serialization serialization;
    private final Feed<Site> sites;
    private final Feed<Mark> liveNatives;
    private final Feed<Scope.Constant<String>> missingClasses;
    private final boolean hasUnseenCode;

    /** @param hasLibraries whether the user named libraries, whose code may use reflection without being seen */
    public Reflection(
            ClassGraph graph, Inputs inputs, NativeIndex natives, @Nullable ClassInfo mainClass, boolean hasLibraries) {
        this.scope = new Scope(graph, inputs, new Application(inputs, mainClass));
        this.natives = natives;
        this.classLoading = new ClassLoading(scope);
        this.tracer = new ValueTracer(scope, classLoading);
        this.exposure = new Exposure(scope, classLoading);
        this.enums = new Enums(scope);
        this.annotations = new Annotations(scope, exposure, enums);
        this.serialization = new Serialization(scope, classLoading, enums);
        this.sites = Feed.ofDistinct(scope.agenda());
        this.liveNatives = Feed.ofDistinct(scope.agenda());
        this.missingClasses = Feed.ofDistinct(scope.agenda());
        this.hasUnseenCode = hasLibraries || mainClass == null;
    }

    /** The sites whose targets stayed unknown, sorted. Call it after the marker has run. */
    public List<UnresolvedSite> unresolvedSites() {
        return scope.unresolved().sorted();
    }

    @Override
    public void start(Marker marker) {
        scope.start(marker);
        ReflectiveCalls calls =
                new ReflectiveCalls(scope, tracer, classLoading, exposure, enums, annotations, serialization);
        sites.forEach(calls::follow);
        if (scope.graph().isClosedWorld()) {
            return;
        }
        EntryPoints.mark(scope);
        missingClasses.forEach(missing -> {
            calls.followMissing(missing.user(), missing.value());
            allowUnseenCode(missing.user());
        });
        JniNames jni = new JniNames(scope, exposure, natives);
        liveNatives.forEach(jni::nativeMethodIsLive);
        scope.strings().forEach(string -> {
            calls.followMethodName(string);
            classLoading.keepIfClassFile(string);
        });
        scope.keptItems().forEach(mark -> {
            if (mark.item() instanceof ClassInfo) {
                serialization.kept(mark);
                if (hasUnseenCode) {
                    allowUnseenCode(mark);
                }
            }
        });
    }

    private void allowUnseenCode(Mark cause) {
        Reason reason = new Reason.ImpliedBy(cause, "could be used by code outside the inputs, as could");
        annotations.list();
        serialization.use(reason);
        enums.useAllKept(reason);
    }

    @Override
    public void marked(Mark mark) {
        if (mark.kind() == Mark.Kind.LIVE && mark.item() instanceof MethodInfo method) {
            tracer.becameLive(mark, method);
            if (method.isNative()) {
                liveNatives.add(mark);
            }
        } else if (mark.item().owner().isOfPlatform()) {
            return;
        } else if (mark.item().owner().origin() == ClassInfo.Origin.SYNTHETIC) {
            if (mark.kind() == Mark.Kind.INSTANTIATED) {
                addLambda(mark.item().owner());
            }
        } else if (mark.kind() == Mark.Kind.CALLED && mark.item() instanceof MethodInfo method) {
            if (method.owner().isInterface() && mark.receiver() != method.owner()) {
                scope.inheritedCalls(mark.receiver()).add(method);
            }
        } else if (mark.kind() == Mark.Kind.KEPT) {
            scope.keptItems().add(mark);
            if (mark.item() instanceof ClassInfo type) {
                scope.kept().add(type);
            }
        } else if (mark.kind() == Mark.Kind.INSTANTIATED) {
            scope.instantiated().add(mark.item().owner());
            if (!scope.graph().isClosedWorld()) {
                enums.instantiated(mark);
            }
        }
    }

    /** Reflection on a lambda finds the methods of its interfaces, as on a proxy. */
    private void addLambda(ClassInfo lambda) {
        for (ClassInfo implemented : lambda.interfaces()) {
            if (!implemented.isOpaque()) {
                scope.instantiated().add(implemented);
            }
        }
    }

    @Override
    public void called(Mark caller, int bytecodeOffset, MethodInfo resolved) {
        tracer.uses().add(caller, bytecodeOffset, resolved);
        if (ReflectiveCalls.mayBeReflective(resolved) && !caller.item().owner().isOfPlatform()) {
            sites.add(new Site(caller, bytecodeOffset, resolved));
        }
    }

    @Override
    public void wrote(Mark user, int bytecodeOffset, FieldInfo field) {
        tracer.uses().add(user, bytecodeOffset, field);
    }

    @Override
    public void usedUnseen(Member member) {
        tracer.usedUnseen(member);
    }

    /** What a library misses is an option that the application does without. */
    @Override
    public void missed(String className, Item neededBy) {
        Mark live = neededBy instanceof MethodInfo ? scope.marker().mark(neededBy, Mark.Kind.LIVE) : null;
        if (live != null && scope.application().contains(neededBy.owner())) {
            missingClasses.add(new Scope.Constant<>(live, 0, className));
        }
    }

    @Override
    public void loadedString(Mark user, int bytecodeOffset, String text) {
        if (!user.item().owner().isOfPlatform()) scope.strings().add(new Scope.Constant<>(user, bytecodeOffset, text));
    }

    @Override
    public void loadedClass(Mark user, int bytecodeOffset, ClassInfo type) {
        if (!user.item().owner().isOfPlatform()) scope.literals().add(new Scope.Constant<>(user, bytecodeOffset, type));
    }

    @Override
    public void drained() {
        scope.agenda().run();
    }
}
