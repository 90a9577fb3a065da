package dev.winnow.cull.graph;

import dev.winnow.cull.input.ClassFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * A class or interface. Its members and supertypes are read on first use, from any thread. The releases of a class in a
 * multi-release jar are one class that has the members and supertypes of them all.
 */
public final class ClassInfo implements Item, Comparable<ClassInfo> {
    public enum Origin {
        INPUT,
        LIBRARY,
        /** Of the class library that a platform supplies, and that is culled with the program. */
        PLATFORM,
        /** Made by lowering an {@code invokedynamic}. */
        SYNTHETIC
    }

    private final ClassGraph graph;
    private final int id;
    private final Origin origin;
    private final ClassData data;
    private final int access;
    private List<ClassData> releases;
    private List<ClassFile> files;

    private volatile @Nullable Hierarchy hierarchy;
    private volatile @Nullable MemberTable<MethodInfo> methods;
    private volatile @Nullable MemberTable<FieldInfo> fields;

    ClassInfo(ClassGraph graph, int id, Origin origin, ClassData data, @Nullable ClassFile file) {
        this.graph = graph;
        this.id = id;
        this.origin = origin;
        this.data = data;
        this.access = data.reader().getAccess();
        this.releases = List.of(data);
        this.files = file == null ? List.of() : List.of(file);
    }

    /** Called only while the graph is being built. */
    void addRelease(ClassData release, ClassFile file) {
        releases = new ArrayList<>(releases);
        releases.add(release);
        files = new ArrayList<>(files);
        files.add(file);
    }

    /** A small number that no other class of the graph has. It depends on the order of loading, so no output shows it. */
    public int id() {
        return id;
    }

    @Override
    public ClassInfo owner() {
        return this;
    }

    @Override
    public String name() {
        return data.name();
    }

    @Override
    public int access() {
        return access;
    }

    @Override
    public List<Attributes> declarations() {
        return releases.stream().map(ClassData::attributes).toList();
    }

    public Origin origin() {
        return origin;
    }

    /** Whether this is library code that stays outside the program: winnow sees its declarations only. */
    public boolean isOpaque() {
        return origin == Origin.LIBRARY && !graph.platform().isAheadOfTime();
    }

    public boolean isOfPlatform() {
        return origin == Origin.PLATFORM;
    }

    public boolean isInterface() {
        return (access & Opcodes.ACC_INTERFACE) != 0;
    }

    public boolean isConcrete() {
        return (access & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT)) == 0;
    }

    public ClassData data() {
        return data;
    }

    public ClassReader reader() {
        return data.reader();
    }

    /** {@link #data()}, then the class's other releases in a multi-release jar. */
    public List<ClassData> releases() {
        return releases;
    }

    /** The input files of {@link #releases()}, in the same order; empty unless the class is an input. */
    public List<ClassFile> files() {
        return files;
    }

    public @Nullable ClassFile file() {
        return files.isEmpty() ? null : files.get(0);
    }

    public @Nullable String sourceFile() {
        return data.attributes().text("SourceFile");
    }

    public @Nullable String superName() {
        int poolIndex = data.u2(reader().header + 4);
        return poolIndex == 0 ? null : data.className(poolIndex);
    }

    public boolean isInPackageOf(ClassInfo other) {
        int length = name().lastIndexOf('/') + 1;
        return length == other.name().lastIndexOf('/') + 1 && name().regionMatches(0, other.name(), 0, length);
    }

    /** Null for {@code Object}, and where the superclass is missing. */
    public @Nullable ClassInfo superclass() {
        return hierarchy().superclass();
    }

    /** The direct superinterfaces that exist. */
    public List<ClassInfo> interfaces() {
        return hierarchy().interfaces();
    }

    public List<ClassInfo> directSupertypes() {
        return hierarchy().direct();
    }

    /** This class first, then every class and interface that it inherits from. */
    public List<ClassInfo> supertypes() {
        return hierarchy().supertypes();
    }

    /** The names of the direct supertypes that nothing defines. */
    public List<String> missingSupertypes() {
        return hierarchy().missing();
    }

    /** Whether any supertype, direct or not, is missing. */
    public boolean hasMissingSupertype() {
        return hierarchy().incomplete();
    }

    /** True for the class itself too. */
    public boolean isSubtypeOf(ClassInfo other) {
        return hierarchy().includes(other);
    }

    /** As {@link #isSubtypeOf(ClassInfo)}, also for a supertype that is missing. */
    public boolean isSubtypeOf(String className) {
        for (ClassInfo supertype : supertypes()) {
            if (supertype.name().equals(className)
                    || hasMissingSupertype() && supertype.missingSupertypes().contains(className)) {
                return true;
            }
        }
        return false;
    }

    public boolean isRecord() {
        return "java/lang/Record".equals(superName());
    }

    public List<MethodInfo> methods() {
        return methodTable().all();
    }

    public List<FieldInfo> fields() {
        return fieldTable().all();
    }

    /** The fields, and then the methods. */
    public List<Member> members() {
        List<Member> members = new ArrayList<>(fields());
        members.addAll(methods());
        return members;
    }

    /** How many methods the class had when it was read, without parsing them. */
    public int methodCount() {
        return releases.size() == 1
                ? data.original().u2(data.original().methodsOffset)
                : methods().size();
    }

    public int fieldCount() {
        return releases.size() == 1 ? data.original().u2(data.original().fieldsOffset) : fields().size();
    }

    /** The method that this class itself declares. */
    public @Nullable MethodInfo method(String name, String descriptor) {
        return method(Member.signatureHash(name, descriptor), name, descriptor);
    }

    @Nullable
    MethodInfo method(int signatureHash, String name, String descriptor) {
        return methodTable().find(signatureHash, name, descriptor);
    }

    /** The method of this class that has the other's name and descriptor. */
    public @Nullable MethodInfo methodLike(MethodInfo other) {
        return method(other.signatureHash, other.name(), other.descriptor());
    }

    public @Nullable FieldInfo field(String name, String descriptor) {
        return fieldTable().find(Member.signatureHash(name, descriptor), name, descriptor);
    }

    boolean isLinked() {
        return hierarchy != null;
    }

    void setHierarchy(Hierarchy linked) {
        hierarchy = linked;
    }

    private Hierarchy hierarchy() {
        Hierarchy known = hierarchy;
        if (known != null) {
            return known;
        }
        graph.link(this);
        return Objects.requireNonNull(hierarchy);
    }

    private MemberTable<MethodInfo> methodTable() {
        MemberTable<MethodInfo> known = methods;
        return known != null ? known : readMethods();
    }

    private synchronized MemberTable<MethodInfo> readMethods() {
        if (methods == null) {
            methods = MemberTable.read(this, true);
        }
        return methods;
    }

    private MemberTable<FieldInfo> fieldTable() {
        MemberTable<FieldInfo> known = fields;
        return known != null ? known : readFields();
    }

    private synchronized MemberTable<FieldInfo> readFields() {
        if (fields == null) {
            fields = MemberTable.read(this, false);
        }
        return fields;
    }

    @Override
    public int compareTo(ClassInfo other) {
        return name().compareTo(other.name());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    /** The name as {@code Class.getName} gives it. */
    @Override
    public String toString() {
        return name().replace('/', '.');
    }
}
