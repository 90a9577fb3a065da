package dev.winnow.cull.record;

import dev.winnow.cull.record.RunEvent.Kind;
import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.invoke.MethodHandles;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;

/** Puts {@link Probes} into each class that is not the JDK's, and into the JDK's reflection, and hears from them. */
public final class Recorder implements ClassFileTransformer, IntConsumer {
    private final EventWriter events;
    private final ClassLoader platformLoader = ClassLoader.getPlatformClassLoader();
    private final Set<String> unprobed = ConcurrentHashMap.newKeySet();

    /** By their probes' numbers, the methods that have not run yet. */
    private volatile @Nullable RunEvent[] awaited = new RunEvent[1 << 12];

    private int probes;

    private Recorder(File folder) {
        events = new EventWriter(folder);
    }

    public static void start(Instrumentation jvm, File jar)
            throws ReflectiveOperationException, UnmodifiableClassException {
        Map<String, Set<Module>> opens = Map.of("java.lang", Set.of(Recorder.class.getModule()));
        jvm.redefineModule(Object.class.getModule(), Set.of(), Map.of(), opens, Set.of(), Map.of());
        Class<?> listeners;
        try {
            listeners = MethodHandles.privateLookupIn(Object.class, MethodHandles.lookup())
                    .defineClass(Probes.listenersClass());
        } catch (LinkageError e) {
            // The option was given twice.
            return;
        }
        Recorder recorder = new Recorder(jar.getParentFile());
        recorder.write();
        Lookups lookups = new Lookups(recorder);
        listeners.getField(Probes.ENTERED).set(null, recorder);
        listeners.getField(Probes.RESULTS).set(null, lookups.ofResults());
        listeners.getField(Probes.ARGUMENTS).set(null, lookups.ofArguments());
        listeners.getField(Probes.COMMANDS).set(null, (UnaryOperator<String[]>) command -> recorded(command, jar));
        recorder.unprobed.addAll(Probes.JDK_CLASSES);
        // The kind of transformer that runs last: a coverage agent must see the bytes that its report will read.
        jvm.addTransformer(recorder, true);
        for (String name : Probes.JDK_CLASSES) {
            jvm.retransformClasses(Class.forName(name.replace('/', '.'), false, null));
        }
        if (!recorder.unprobed.isEmpty()) {
            EventWriter.stop(
                    "cannot read the classes of Java " + Runtime.version().feature());
        }
    }

    /** A JVM that the program starts is part of the run. Another Java than this one may be too old for the agent. */
    private static String[] recorded(String[] command, File jar) {
        File program = new File(command[0]);
        if (!program.getName().matches("javaw?(\\.exe)?")
                || !new File(System.getProperty("java.home"), "bin").equals(program.getParentFile())) {
            return command;
        }
        List<String> words = new ArrayList<>(List.of(command));
        words.add(1, "-javaagent:" + jar);
        return words.toArray(new String[0]);
    }

    boolean records(@Nullable ClassLoader loader) {
        return loader != null && loader != platformLoader && loader != Recorder.class.getClassLoader();
    }

    void write(RunEvent... some) {
        events.write(List.of(some));
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (redefined != null && loader == null && Probes.JDK_CLASSES.contains(name)) {
            ClassReader reader = new ClassReader(bytes);
            ClassWriter writer = new ClassWriter(reader, 0);
            reader.accept(new Probes(writer, null), 0);
            byte[] probed = writer.toByteArray();
            unprobed.remove(name);
            return probed;
        }
        // The JDK's accessors for reflection are defined by loaders of their own.
        return records(loader) && (name == null || !name.startsWith("jdk/internal/")) ? probe(name, bytes) : null;
    }

    /** Also writes what the class refers to. */
    byte @Nullable [] probe(@Nullable String name, byte[] bytes) {
        ReferenceCollector references = new ReferenceCollector();
        try {
            ClassReader reader = new ClassReader(bytes);
            ClassWriter writer = new ClassWriter(reader, 0);
            reader.accept(new ClassRemapper(new Probes(writer, this), references), 0);
            events.write(references.of(reader));
            return writer.toByteArray();
        } catch (RuntimeException e) {
            // A method is at the limit of its size, or the class file is of a later Java.
            write(new RunEvent(Kind.READ, String.valueOf(name)));
            return null;
        }
    }

    /** The number for the probe of a method. */
    synchronized int await(RunEvent method) {
        if (probes == awaited.length) {
            awaited = Arrays.copyOf(awaited, 2 * probes);
        }
        awaited[probes] = method;
        return probes++;
    }

    /** A method was entered. */
    @Override
    public void accept(int probe) {
        if (awaited[probe] != null) {
            enteredFirst(probe);
        }
    }

    private synchronized void enteredFirst(int probe) {
        RunEvent method = awaited[probe];
        if (method != null) {
            write(method);
            awaited[probe] = null;
        }
    }
}
