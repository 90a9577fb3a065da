package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.lower.ProxyClasses;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reflect.closed.LibraryFeeds;
import dev.winnow.cull.reflect.closed.ProxyModels;
import dev.winnow.cull.reflect.guess.Guesswork;
import dev.winnow.cull.reflect.guess.JniNames;
import dev.winnow.cull.reflect.guess.OpenSites;
import dev.winnow.cull.reflect.guess.UnreadLibraries;
import dev.winnow.cull.reflect.jdk.JdkCalls;
import dev.winnow.cull.reflect.jdk.ManifestEntries;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LiveProgram.Loaded;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Tracer;
import dev.winnow.symbols.NativeIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Marks what the program and the JDK reach by reflection. Events are only noted as they come. The work is done when
 * the marker has run dry, so that a direct use, which explains more, is a mark's first reason wherever there is one.
 */
public final class Reflection implements MarkListener {
    private final Inputs inputs;
    private final NativeIndex natives;
    private final @Nullable ClassInfo mainClass;
    private final boolean hasUnseenCode;
    private final OpenSites open;
    private final Predicate<String> isLoadedUnasked;
    private final List<Member> earlyUses = new ArrayList<>();
    private @Nullable Run run;

    /** Only where the class library is compiled with the program. */
    private @Nullable LibraryFeeds library;

    private @Nullable ProxyModels proxies;

    private record Run(
            LiveProgram program,
            Guesswork guesses,
            JdkCalls jdk,
            @Nullable JniNames jni) {}

    /**
     * @param hasLibraries whether the user named libraries, whose code may use reflection without being seen
     * @param mayGuess whether guesses count for the sites in a method
     * @param isLoadedUnasked whether a service that is declared outside the inputs counts as loaded
     */
    public Reflection(
            Inputs inputs,
            NativeIndex natives,
            @Nullable ClassInfo mainClass,
            boolean hasLibraries,
            Predicate<Item> mayGuess,
            Predicate<String> isLoadedUnasked) {
        this.inputs = inputs;
        this.natives = natives;
        this.mainClass = mainClass;
        this.hasUnseenCode = hasLibraries || mainClass == null;
        this.open = new OpenSites(mayGuess);
        this.isLoadedUnasked = isLoadedUnasked;
    }

    /** The sites that have no proof, sorted. Call it after the marker has run. */
    public List<UnresolvedSite> unresolvedSites() {
        Map<String, UnresolvedSite> sorted = new TreeMap<>();
        for (OpenSites.OpenSite each : open.all()) {
            UnresolvedSite site = UnresolvedSite.of(each);
            sorted.put(site.method() + "\0" + (char) site.line() + site.call() + site.unknown(), site);
        }
        return List.copyOf(sorted.values());
    }

    @Override
    public void start(Marker marker) {
        LiveProgram program = new LiveProgram(marker);
        earlyUses.forEach(program.wiring::addUnseenUse);
        ClassesByName classes = new ClassesByName(program);
        Tracer tracer = new Tracer(program, classes);
        // The order of the inputs must not matter.
        List<Resource> resources = new ArrayList<>(inputs.resources());
        resources.sort(Comparator.comparing(Resource::name));
        boolean isOnJvm = !program.graph.isClosedWorld();
        ClassInfo started = isOnJvm ? ManifestEntries.mark(program, inputs) : null;
        Guesswork guesses =
                new Guesswork(program, tracer, classes, resources, started == null ? mainClass : started, open);
        JdkCalls jdk = new JdkCalls(program, tracer, classes, guesses, isLoadedUnasked);
        run = new Run(program, guesses, jdk, isOnJvm ? new JniNames(program, classes, guesses, natives) : null);
        if (program.graph.platform().isAheadOfTime()) {
            library = new LibraryFeeds(program);
            proxies = new ProxyModels(program, library);
            jdk.startWith(library);
        }
        if (isOnJvm) {
            jdk.startOnJvm();
            guesses.libraries.crossings().onFirst(site -> jdk.allowUnseenCode(site.user()));
            if (hasUnseenCode) {
                program.keptItems.onFirst(jdk::allowUnseenCode);
            }
        }
    }

    private Run run() {
        return Objects.requireNonNull(run);
    }

    /** The library's code is not followed, as on a JVM. */
    private boolean isLibrarys(Mark user) {
        return library != null && library.holds(user.item().owner());
    }

    @Override
    public void marked(Mark mark) {
        LiveProgram program = run().program;
        ClassInfo owner = mark.item().owner();
        if (library != null && library.holds(owner)) {
            library.marked(mark);
            if (proxies != null && mark.kind() == Mark.Kind.LIVE && ProxyClasses.isProxy(owner)) {
                proxies.relays(mark);
            }
        } else if (mark.kind() == Mark.Kind.LIVE && mark.item() instanceof MethodInfo method) {
            program.wiring.addTarget(method, method);
            JniNames jni = run().jni;
            if (method.isNative() && jni != null) {
                program.agenda.later(() -> jni.nativeMethodIsLive(mark));
            }
        } else if (mark.kind() == Mark.Kind.INSTANTIATED) {
            program.instantiated.add(owner);
        } else if (mark.kind() == Mark.Kind.CALLED && owner.isInterface() && mark.receiver() != owner) {
            run().jdk.calledOnSubtype(mark.receiver(), (MethodInfo) mark.item());
        } else if (mark.kind() == Mark.Kind.KEPT && owner.origin() != ClassInfo.Origin.SYNTHETIC) {
            program.keptItems.add(mark);
            if (mark.item() == owner) {
                program.kept.add(owner);
            }
        }
    }

    @Override
    public void called(Mark caller, int bytecodeOffset, MethodInfo resolved) {
        if (isLibrarys(caller)) {
            return;
        } else if (library != null && resolved.isConstructor()) {
            library.mention(resolved.owner());
        }
        LiveProgram program = run().program;
        UnreadLibraries libraries = run().guesses.libraries;
        program.wiring.addUse(caller, bytecodeOffset, resolved);
        run().jdk.called(caller, bytecodeOffset, resolved);
        if (libraries.holds(resolved.owner())) {
            program.agenda.later(() -> libraries.call(Site.of(program.wiring, caller, bytecodeOffset, resolved)));
        }
    }

    @Override
    public void selected(MethodInfo resolved, MethodInfo target) {
        run().program.wiring.addTarget(resolved, target);
    }

    @Override
    public void read(Mark user, int bytecodeOffset, FieldInfo field) {
        if (!isLibrarys(user)) {
            run().program.wiring.addUse(user, bytecodeOffset, field);
        }
    }

    @Override
    public void wrote(Mark user, int bytecodeOffset, FieldInfo field) {
        if (!isLibrarys(user)) {
            run().program.wiring.addWrite(user, bytecodeOffset, field);
        }
    }

    @Override
    public void usedUnseen(Member member) {
        // Roots may be marked before this listener starts.
        if (run == null) {
            earlyUses.add(member);
        } else {
            run.program.wiring.addUnseenUse(member);
        }
    }

    @Override
    public void missed(String className, Item neededBy) {
        LiveProgram program = run().program;
        Mark live = neededBy instanceof MethodInfo ? program.marker.mark(neededBy, Mark.Kind.LIVE) : null;
        if (live != null && !program.graph.isClosedWorld()) {
            program.agenda.later(() -> run().guesses.libraries.callMissing(live, className));
        }
    }

    @Override
    public void loadedString(Mark user, int bytecodeOffset, String text) {
        if (!isLibrarys(user)) {
            run().program.strings.add(new Loaded<>(user, bytecodeOffset, text));
        }
    }

    @Override
    public void loadedClass(Mark user, int bytecodeOffset, ClassInfo type) {
        if (library != null && isLibrarys(user)) {
            library.literals.add(new Loaded<>(user, bytecodeOffset, type));
        } else if (library != null && type.isOfPlatform()) {
            library.mention(type);
        } else {
            run().program.literals.add(new Loaded<>(user, bytecodeOffset, type));
        }
    }

    /** Code may look for an annotation by a test of its type. */
    @Override
    public void testedClass(Mark user, int bytecodeOffset, ClassInfo type) {
        if (type.has(Opcodes.ACC_ANNOTATION)) {
            loadedClass(user, bytecodeOffset, type);
        }
    }

    @Override
    public void drained() {
        run().program.agenda.run();
        if (proxies != null && !run().program.marker.hasWork()) {
            proxies.update();
        }
    }
}
