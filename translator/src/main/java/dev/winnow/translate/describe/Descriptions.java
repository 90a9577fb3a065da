package dev.winnow.translate.describe;

import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** What reflection is told of each class, as C: a {@code struct winnow_description}. */
public final class Descriptions {
    static final String READER = "java/lang/reflect/Description";

    private static final char ROLE = 'd';

    private final World world;
    private final Symbols symbols;
    private final boolean areRead;
    private final Set<Aspect> aspects;

    /**
     * @param named the classes that it names, which then need class objects even if nothing else of them is kept
     * @param signatures those of the {@link Invokers} that it uses
     */
    public record Described(Fragment text, List<JavaType> named, Set<String> signatures) {}

    public Descriptions(World world, Symbols symbols) {
        this.world = world;
        this.symbols = symbols;
        areRead = world.liveMethod(READER, "bytesOf") != null;
        aspects = areRead ? Aspect.readBy(world) : Set.of();
    }

    public static String nameOf(JavaType type) {
        return Symbols.name(ROLE, type);
    }

    /** Null if the class needs none. */
    public @Nullable Described of(JavaType type) {
        if (!areRead) {
            return null;
        }
        DescribedMembers described = new DescribedMembers(world.reachability(), aspects, type.info());
        DescriptionWriter writer = new DescriptionWriter(world, aspects, type.info(), described);
        byte[] bytes = writer.write();
        if (bytes == null) {
            return null;
        }
        Described result = new Described(new Fragment(), new ArrayList<>(), new TreeSet<>());
        for (String name : writer.named) {
            JavaType named = world.find(name);
            if (named != null && world.loading().failure(named) == null) {
                result.named.add(named);
            }
        }
        Fragment out = result.text.add("const struct winnow_description ").add(nameOf(type));
        out.add("={").addQuoted(bytes).add(',').add(bytes.length);
        writeCalls(
                described.members.stream().filter(MethodInfo.class::isInstance).toList(), result);
        out.add("};\n");
        return result;
    }

    private void writeCalls(List<Member> methods, Described result) {
        Map<Integer, Routine> callable = new TreeMap<>();
        for (int i = 0; i < methods.size() && aspects.contains(Aspect.CALLS); i++) {
            if (isCallable((MethodInfo) methods.get(i))) {
                callable.put(i, world.routine((MethodInfo) methods.get(i)));
            }
        }
        if (callable.isEmpty()) {
            return;
        }
        Fragment out = result.text.add(',').add(callable.size()).add(",(const struct winnow_method[]){\n");
        callable.forEach((index, routine) -> {
            String signature = Invokers.signatureOf(routine);
            result.signatures.add(signature);
            out.add('{').add(index).add(',').add(Invokers.nameOf(signature)).add(",(winnow_function)");
            if (routine.method().isAbstract()) {
                out.add('0');
            } else {
                out.add(symbols.function(routine));
            }
            VirtualTargets call = routine.method().isVirtual() ? world.virtualCall(routine, routine.owner()) : null;
            if (call != null
                    && routine.owner().instances().stream()
                            .anyMatch(type -> call.select(type) != routine
                                    || routine.method().isAbstract())) {
                out.add(",&").add(symbols.slot(call));
            }
            out.add("},\n");
        });
        out.add('}');
    }

    /** A signature-polymorphic method has no function. */
    private boolean isCallable(MethodInfo method) {
        return world.reachability().isUsedUnseen(method)
                && !(Routine.isRuntimeNative(method) && method.has(Opcodes.ACC_VARARGS));
    }

    /** The text of one source file. */
    public static List<Fragment> withInvokers(List<Described> descriptions) {
        Set<String> signatures = new TreeSet<>();
        descriptions.forEach(described -> signatures.addAll(described.signatures));
        List<Fragment> fragments = new ArrayList<>();
        signatures.forEach(signature -> fragments.add(Invokers.write(signature)));
        descriptions.forEach(described -> fragments.add(described.text));
        return fragments;
    }
}
