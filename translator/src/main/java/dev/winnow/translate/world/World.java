package dev.winnow.translate.world;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Linker;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Reachability;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * The culled program as the back end sees it. It never changes, and whatever it makes on demand does not depend on who
 * asks first.
 */
public final class World {
    public static final String OBJECT = "java/lang/Object";
    public static final String STRING = "java/lang/String";
    public static final String CLASS = "java/lang/Class";
    public static final String VM = "java/lang/Vm";
    public static final String REFERENCE = "java/lang/ref/Reference";
    public static final String CLONEABLE = "java/lang/Cloneable";
    public static final String SERIALIZABLE = "java/io/Serializable";

    private final ClassGraph graph;
    private final Reachability reachability;
    private final Set<ClassInfo> sharedWithNativeCode;
    private final List<JavaType> classes;
    private final ConcurrentMap<String, JavaType> types;
    private final ConcurrentMap<MethodInfo, Routine> routines;
    private final ConcurrentMap<Routine, VirtualTargets> calls;
    private final ConcurrentMap<Routine, VirtualTargets> interfaceCalls;
    private final ConcurrentMap<ClassInfo, ObjectLayout> layouts;
    private final JavaType object;
    private final JavaType string;
    private final JavaType classClass;
    private final JavaType byteArray;
    private final Initialization initialization;
    private final Access access = new Access(this);
    private final Loading loading = new Loading();
    private final Usage usage;
    private final StartState start;

    /** @param sharedWithNativeCode the classes whose structs native code can see, which therefore drop no field */
    public World(Analysis analysis, Set<ClassInfo> sharedWithNativeCode) {
        this.graph = analysis.graph();
        this.reachability = analysis.reachability();
        this.sharedWithNativeCode = Set.copyOf(sharedWithNativeCode);
        classes = new ArrayList<>();
        types = new ConcurrentHashMap<>(8192);
        routines = new ConcurrentHashMap<>(32768);
        calls = new ConcurrentHashMap<>(8192);
        interfaceCalls = new ConcurrentHashMap<>(1024);
        layouts = new ConcurrentHashMap<>(4096);
        byteArray = new JavaType("[B", null);
        types.put(byteArray.name(), byteArray);
        object = required(OBJECT);
        string = required(STRING);
        classClass = required(CLASS);
        for (ClassInfo info : reachability.keptClasses()) {
            JavaType type = type(info);
            classes.add(type);
            if (reachability.isInstantiated(info) && info.isConcrete() || type == object) {
                for (ClassInfo supertype : info.supertypes()) {
                    type(supertype).instances.add(type);
                }
            }
        }
        usage = Usage.UNKNOWN;
        start = StartState.NOTHING_RUN;
        initialization = new Initialization(this, start.initialized());
    }

    /** The same program, with the same types, routines and fields, of which more is known. */
    public World(World before, Usage usage, StartState start) {
        graph = before.graph;
        reachability = before.reachability;
        sharedWithNativeCode = before.sharedWithNativeCode;
        classes = before.classes;
        types = before.types;
        routines = before.routines;
        calls = before.calls;
        interfaceCalls = before.interfaceCalls;
        layouts = before.layouts;
        object = before.object;
        string = before.string;
        classClass = before.classClass;
        byteArray = before.byteArray;
        this.usage = usage;
        this.start = start;
        initialization = new Initialization(this, start.initialized());
    }

    private JavaType required(String name) {
        JavaType type = find(name);
        if (type == null) {
            throw new BadInputException("the class library has no " + name.replace('/', '.'));
        }
        return type;
    }

    public Reachability reachability() {
        return reachability;
    }

    /** The method whose call stands for a branch that the cull has removed. */
    public MethodInfo removedCodeError() {
        return reachability.lowering().removedCodeError();
    }

    public Linker linker() {
        return graph.linker();
    }

    public Access access() {
        return access;
    }

    public Usage usage() {
        return usage;
    }

    public StartState start() {
        return start;
    }

    public Loading loading() {
        return loading;
    }

    public Initialization initialization() {
        return initialization;
    }

    /** The kept classes, sorted. */
    public List<JavaType> classes() {
        return classes;
    }

    public JavaType object() {
        return object;
    }

    public JavaType string() {
        return string;
    }

    public JavaType byteArray() {
        return byteArray;
    }

    public JavaType classClass() {
        return classClass;
    }

    public JavaType type(ClassInfo info) {
        JavaType known = types.get(info.name());
        return known != null ? known : intern(types, info.name(), new JavaType(info));
    }

    /** The type with this internal name or array descriptor; null if its class is missing. */
    public @Nullable JavaType find(String name) {
        JavaType known = types.get(name);
        if (known != null) {
            return known;
        }
        if (name.charAt(0) != '[') {
            return findClass(name);
        }
        int dimensions = 1;
        while (name.charAt(dimensions) == '[') {
            dimensions++;
        }
        JavaType type = null;
        if (name.charAt(dimensions) == 'L') {
            type = findClass(name.substring(dimensions + 1, name.length() - 1));
            if (type == null) {
                return null;
            }
        }
        for (int start = dimensions - 1; start >= 0; start--) {
            String descriptor = name.substring(start);
            type = intern(types, descriptor, new JavaType(descriptor, type));
        }
        return type;
    }

    private @Nullable JavaType findClass(String name) {
        ClassInfo info = reachability.lowering().find(name);
        return info == null ? null : type(info);
    }

    public JavaType arrayOf(JavaType component) {
        String name = component.isArray() ? "[" + component.name() : "[L" + component.name() + ";";
        return Objects.requireNonNull(find(name));
    }

    public JavaType arrayOf(char primitive) {
        return Objects.requireNonNull(find("[" + primitive));
    }

    /** The class or array type, if the verifier guarantees it: it lets any object pass for an interface. */
    @Nullable
    JavaType declaredType(Type declared) {
        JavaType type = declared.getSort() >= Type.ARRAY ? find(declared.getInternalName()) : null;
        return type != null && isVerified(type) ? type : null;
    }

    /** Whether the JVM's verifier sees to it that a variable of this type holds nothing else. */
    public static boolean isVerified(JavaType type) {
        JavaType element = type.element();
        return element == null || !element.isInterface();
    }

    public Routine routine(MethodInfo method) {
        Routine known = routines.get(method);
        return known != null ? known : intern(routines, method, new Routine(this, method));
    }

    /** The class's first live method of that name, if there is one. */
    public @Nullable Routine liveMethod(String className, String name) {
        ClassInfo owner = graph.find(className);
        for (MethodInfo method : owner == null ? List.<MethodInfo>of() : owner.methods()) {
            if (method.name().equals(name) && reachability.isLive(method)) {
                return routine(method);
            }
        }
        return null;
    }

    /** The fields that the class declares and that a program can find by name as it runs. */
    public List<Field> fieldsByName(JavaType type) {
        return type.info().fields().stream()
                .filter(reachability::isUsedUnseen)
                .map(this::field)
                .toList();
    }

    /** A call of the resolved method on any receiver that has it, as an instruction that names the given type makes it. */
    public VirtualTargets virtualCall(Routine resolved, JavaType named) {
        boolean throughInterface = named.isInterface() && resolved.owner().isInterface();
        ConcurrentMap<Routine, VirtualTargets> all = throughInterface ? interfaceCalls : calls;
        return all.computeIfAbsent(resolved, key -> new VirtualTargets(this, key, throughInterface))
                .on(named);
    }

    /** The error where a type's interfaces give it no default for a method, or several. */
    public LinkageFailure.Cause selectionFailure(JavaType type, MethodInfo resolved) {
        for (MethodInfo candidate : linker().selectionWitnesses(type.info(), resolved, null)) {
            if (candidate.owner().isInterface() && !candidate.isAbstract()) {
                return LinkageFailure.Cause.INCOMPATIBLE_CLASS_CHANGE;
            }
        }
        return LinkageFailure.Cause.ABSTRACT_METHOD;
    }

    public Field field(FieldInfo info) {
        return layout(info.owner()).field(info);
    }

    /** Whether the field has its initial value whenever it is read. */
    public boolean isConstant(Field field) {
        return usage.isStableOnceInitialized(field) && !initialization.isNeeded(field.owner());
    }

    public ObjectLayout layout(ClassInfo type) {
        ObjectLayout layout = layouts.get(type);
        if (layout != null) {
            return layout;
        }
        Deque<ClassInfo> missing = new ArrayDeque<>();
        for (ClassInfo next = type; next != null && layout == null; ) {
            missing.push(next);
            next = next.superclass();
            layout = next == null ? null : layouts.get(next);
        }
        for (ClassInfo next : missing) {
            layout = intern(
                    layouts,
                    next,
                    new ObjectLayout(
                            this, next, layout, sharedWithNativeCode.contains(next) && next != classClass.info()));
        }
        return Objects.requireNonNull(layout);
    }

    /** The {@code finalize} method that the collector has to run for an instance of this class, if any. */
    public @Nullable Routine finalizer(JavaType type) {
        if (type == string) {
            return null;
        }
        for (ClassInfo owner = type.info(); owner != null && owner != object.info(); owner = owner.superclass()) {
            MethodInfo method = owner.method("finalize", "()V");
            if (method != null && method.isVirtual()) {
                Code code = method.attributes().code();
                boolean isEmpty = code != null && code.length() == 1;
                return reachability.isLive(method) && !isEmpty ? routine(method) : null;
            }
        }
        return null;
    }

    public boolean hasFinalizableInstance(JavaType type) {
        for (JavaType instance : type.instances()) {
            if (finalizer(instance) != null) {
                return true;
            }
        }
        return false;
    }

    private static <K, V> V intern(ConcurrentMap<K, V> map, K key, V created) {
        V known = map.putIfAbsent(key, created);
        return known != null ? known : created;
    }
}
