package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is marked so far, as feeds, with the indexes that spare a look-up from being compared with every class. */
public final class LiveProgram {
    public final Marker marker;
    public final ClassGraph graph;
    public final Agenda agenda = new Agenda();
    public final Wiring wiring;

    /** The kept classes, without those that lowering made. */
    public final Feed<ClassInfo> kept = Feed.ofDistinct(agenda);

    /** The instantiated classes, those of lambdas too. An interface stands for the class of a proxy. */
    public final Feed<ClassInfo> instantiated = Feed.ofDistinct(agenda);

    /** The marks of the kept classes, methods and fields. */
    public final Feed<Mark> keptItems = Feed.ofDistinct(agenda);

    public final Feed<Loaded<String>> strings = Feed.ofDistinct(agenda);
    public final Feed<Loaded<ClassInfo>> literals = Feed.ofDistinct(agenda);

    /** The members that a look-up found. */
    public final Feed<Member> found = new Feed<>(agenda);

    /** The methods of proxies that live code calls. */
    public final Feed<MethodInfo> proxied = new Feed<>(agenda);

    private final Subtypes keptSubtypes = new Subtypes(kept);
    private final Subtypes instances = new Subtypes(instantiated);
    private @Nullable Gates<ClassInfo> keptGates;

    /** A string or class that a live instruction loads, or that an annotation holds. */
    public record Loaded<T>(Mark user, int offset, T value) {}

    private final class Subtypes {
        private final Feed<ClassInfo> all;
        private @Nullable Feeds<String, ClassInfo> bySupertype;

        Subtypes(Feed<ClassInfo> all) {
            this.all = all;
        }

        Feed<ClassInfo> of(String supertype) {
            if (bySupertype == null) {
                Feeds<String, ClassInfo> index = new Feeds<>(agenda);
                bySupertype = index;
                all.subscribe(type -> {
                    for (ClassInfo ancestor : type.supertypes()) {
                        index.of(ancestor.name()).add(type);
                        for (String missing : ancestor.missingSupertypes()) {
                            index.of(missing).add(type);
                        }
                    }
                });
            }
            return bySupertype.of(supertype);
        }
    }

    public LiveProgram(Marker marker) {
        this.marker = marker;
        this.graph = marker.graph();
        this.wiring = new Wiring(marker, agenda);
    }

    public Feed<ClassInfo> keptSubtypes(String supertype) {
        return supertype.equals(ClassGraph.OBJECT) ? kept : keptSubtypes.of(supertype);
    }

    public Feed<ClassInfo> instancesOf(String supertype) {
        return instances.of(supertype);
    }

    /**
     * The class that a text may name for loading, or null. Of a class library that is compiled with the program, only the
     * modules of common values count: the names of others are mostly in lists of classes to refuse.
     */
    public @Nullable ClassInfo findNamed(String name) {
        ClassInfo type = graph.findInProgram(name);
        String module = type != null && type.isOfPlatform() ? graph.jdk().moduleOf(packageOf(name)) : null;
        return module == null || module.equals("java.base") || module.equals("java.sql") ? type : null;
    }

    public void whenKept(ClassInfo type, Runnable action) {
        if (type.isOfPlatform()) {
            // The library's code may use it unseen.
            action.run();
            return;
        }
        if (keptGates == null) {
            keptGates = new Gates<>();
            kept.subscribe(keptGates::open);
        }
        keptGates.when(type, action);
    }

    /** Marks a member that a look-up found. Whichever class was asked, a method runs on any instance of its own. */
    public void useFound(Member member, Reason reason) {
        found.add(member);
        marker.keep(member, reason);
        marker.use(member.owner(), member, reason);
    }

    /** Calls the constructor that takes no arguments, if the class is concrete and has one. */
    public void construct(ClassInfo type, Reason reason) {
        MethodInfo constructor = type.isConcrete() ? type.method("<init>", "()V") : null;
        if (constructor != null) {
            marker.use(type, constructor, reason);
        }
    }

    /** Uses the methods of this name that the class and its superclasses declare. */
    public void useMethods(ClassInfo type, String name, Reason reason) {
        for (ClassInfo level = type; level != null && !level.isOpaque(); level = level.superclass()) {
            for (MethodInfo method : level.methods()) {
                if (method.name().equals(name)) {
                    marker.use(level, method, reason);
                }
            }
        }
    }

    /** The program's classes in a generic signature, or else in the descriptor. */
    public List<ClassInfo> typesIn(Attributes attributes, String descriptor) {
        String signature = attributes.text("Signature");
        String text = signature == null ? descriptor : signature;
        List<ClassInfo> types = new ArrayList<>();
        // A type variable may hold an L too, so each L is tried.
        for (int start = text.indexOf('L'), end = 0; start >= 0; start = text.indexOf('L', start + 1)) {
            end = endOfName(text, Math.max(end, start));
            ClassInfo type = graph.findInProgram(text.substring(start + 1, end));
            if (type != null) {
                types.add(type);
            }
        }
        return types;
    }

    static int endOfName(String signature, int start) {
        int end = start;
        while (end < signature.length() && signature.charAt(end) != ';' && signature.charAt(end) != '<') {
            end++;
        }
        return end;
    }

    /** The innermost element of an array's descriptor; an internal name stays as it is. */
    public static String elementOf(String type) {
        return type.startsWith("[") && type.endsWith(";")
                ? type.substring(type.indexOf('L') + 1, type.length() - 1)
                : type;
    }

    public static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('/')));
    }
}
