package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Turns each {@code invokedynamic} that javac emits into a call of a static method in a synthetic class. The cull marks
 * through that method and the translator emits it, so the cull sees every call that the C will make. The
 * synthetic classes are held here, and not in the graph. Thread-safe.
 */
public final class Lowering {
    private final ClassGraph graph;
    private final Map<ClassData, CallSites> callSites = new HashMap<>();
    private final Map<String, ClassInfo> synthetic = new ConcurrentHashMap<>();
    private final Map<String, MethodInfo> bridges = new ConcurrentHashMap<>();
    private final Map<String, MethodInfo> constants = new HashMap<>();
    private final Map<String, MethodInfo> proxyModels = new HashMap<>();
    private @Nullable MethodInfo removedCodeError;

    private record CallSites(int[] poolIndexes, Map<Integer, MethodInfo> lowered) {}

    public Lowering(ClassGraph graph) {
        this.graph = graph;
    }

    /** The class that lowered code means by this name: the graph's, or else a synthetic one. */
    public @Nullable ClassInfo find(String name) {
        ClassInfo type = graph.find(name);
        return type != null ? type : synthetic.get(name);
    }

    /** The method that does what the call site does, with the same descriptor; null for an unknown bootstrap. */
    public synchronized @Nullable MethodInfo lower(ClassData host, int poolIndex) {
        CallSites ofHost = callSites.computeIfAbsent(host, key -> new CallSites(host.callSites(), new HashMap<>()));
        MethodInfo method = ofHost.lowered().get(poolIndex);
        if (method == null) {
            CallSite site = CallSite.read(host, poolIndex);
            String kind = site.isLambda() ? "$$Lambda$" : "$$Site$";
            // Any edit shifts the pool's indexes, and a class with a new name is compiled again.
            int number = Arrays.binarySearch(ofHost.poolIndexes(), poolIndex);
            SyntheticClass made = generate(unusedName(host.name() + kind + number), site);
            if (made != null) {
                method = define(made.finish(), site.descriptor(), host::location);
                ofHost.lowered().put(poolIndex, method);
            }
        }
        return method;
    }

    /**
     * The static method that stands for a call with this descriptor, if the callee is signature-polymorphic and the
     * platform does not link such calls itself. It takes the receiver first.
     */
    public @Nullable MethodInfo bridge(MethodInfo callee, String descriptor) {
        return callee.isNative()
                        && callee.has(Opcodes.ACC_VARARGS)
                        && callee.owner().isOfPlatform()
                ? bridges.computeIfAbsent(callee.name() + descriptor, key -> newBridge(callee, descriptor, key))
                : null;
    }

    private @Nullable MethodInfo newBridge(MethodInfo callee, String descriptor, String key) {
        String name = callee.owner().name() + "$$" + key.replaceAll("[/.;\\[()]", "\\$");
        byte[] made = graph.platform().bridge(name + Integer.toHexString(key.hashCode()), callee, descriptor);
        return made == null
                ? null
                : define(made, "(L" + callee.owner().name() + ";" + descriptor.substring(1), () -> "winnow");
    }

    /** A method that makes the error to throw on a path that the cull removed: one call is less C than its body. */
    public synchronized MethodInfo removedCodeError() {
        if (removedCodeError == null) {
            SyntheticClass made = new SyntheticClass(unusedName("winnow/RemovedCode"));
            RemovedCode.makeError(made.entryPoint(RemovedCode.FACTORY_DESCRIPTOR));
            removedCodeError = define(made.finish(), RemovedCode.FACTORY_DESCRIPTOR, () -> "winnow");
        }
        return removedCodeError;
    }

    /** The static method that gives a constant of the class, if that is a method type or handle and no VM resolves it. */
    public synchronized @Nullable MethodInfo constant(ClassData host, Object value) {
        boolean isLowered = value instanceof Handle || value instanceof Type type && type.getSort() == Type.METHOD;
        if (!isLowered || !graph.platform().isAheadOfTime()) {
            return null;
        }
        return constants.computeIfAbsent(host.name() + " " + value, key -> {
            String name = unusedName("java/lang/invoke/MethodHandle$$Constant" + Integer.toHexString(key.hashCode()));
            byte[] made = HandleConstants.generate(name, host.name(), value);
            return define(made, HandleConstants.descriptorOf(value), host::location);
        });
    }

    /** The constructor of a model for {@link ProxyClasses proxies} of the interfaces, which have those methods. */
    public synchronized MethodInfo proxyModel(Collection<ClassInfo> interfaces, Collection<MethodInfo> methods) {
        return proxyModels.computeIfAbsent(interfaces.toString(), key -> {
            String name = unusedName("java/lang/reflect/Proxy$$Model" + interfaces.size());
            ClassInfo model = read(ProxyClasses.model(name, interfaces, methods), () -> "winnow");
            return Objects.requireNonNull(model.method("<init>", ProxyClasses.CONSTRUCTOR));
        });
    }

    private ClassInfo read(byte[] made, Supplier<String> madeFor) {
        ClassInfo type = graph.readSynthetic(made, madeFor);
        synthetic.put(type.name(), type);
        return type;
    }

    private MethodInfo define(byte[] made, String descriptor, Supplier<String> madeFor) {
        return Objects.requireNonNull(read(made, madeFor).method(SyntheticClass.ENTRY_POINT, descriptor));
    }

    private String unusedName(String wanted) {
        StringBuilder name = new StringBuilder(wanted);
        while (find(name.toString()) != null) {
            name.append('$');
        }
        return name.toString();
    }

    private static @Nullable SyntheticClass generate(String name, CallSite site) {
        return switch (site.bootstrap().getOwner()) {
            case "java/lang/invoke/LambdaMetafactory" -> Lambdas.generate(name, site);
            case "java/lang/invoke/StringConcatFactory" -> Concatenations.generate(name, site);
            case "java/lang/runtime/ObjectMethods" -> RecordMethods.generate(name, site);
            case "java/lang/runtime/SwitchBootstraps" -> PatternSwitches.generate(name, site);
            default -> null;
        };
    }
}
