package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** Keeps the members that Java serialization finds by their names. */
final class Serialization {
    static final String SERIALIZABLE = "java/io/Serializable";

    private static final Set<String> HOOKS = Set.of(
            "writeObject(Ljava/io/ObjectOutputStream;)V",
            "readObject(Ljava/io/ObjectInputStream;)V",
            "readObjectNoData()V",
            "writeReplace()Ljava/lang/Object;",
            "readResolve()Ljava/lang/Object;");

    private final Scope scope;
    private final ClassLoading classLoading;
    private final Enums enums;
    private boolean isUsed;
    private boolean isRead;

    Serialization(Scope scope, ClassLoading classLoading, Enums enums) {
        this.classLoading = classLoading;
        this.scope = scope;
        this.enums = enums;
    }

    /** The fields that describe a class's serial form stay whether or not the program serializes. */
    void kept(Mark mark) {
        ClassInfo type = mark.item().owner();
        for (FieldInfo field : type.fields()) {
            boolean isVersion = field.name().equals("serialVersionUID");
            if ((isVersion || field.name().equals("serialPersistentFields")) && Scope.isSubtype(type, SERIALIZABLE)) {
                Reason reason = new Reason.ImpliedBy(mark, "fixes the serial form of");
                scope.marker().keep(field, reason);
                if (isVersion
                        && !(field.isStatic()
                                && field.has(Opcodes.ACC_FINAL)
                                && "JISCB".contains(field.descriptor()))) {
                    keepDeclarations(type, reason);
                } else if (field.constantValue() == null) {
                    scope.marker().use(field.owner(), field, reason);
                }
            }
        }
    }

    /** A field that has the name but not the role leaves no room for a real one, so the default must stay the same. */
    private void keepDeclarations(ClassInfo type, Reason reason) {
        scope.marker().initialize(type, reason);
        for (MethodInfo method : type.methods()) {
            if (!method.isPrivate()) {
                scope.marker().keep(method, reason);
            }
        }
        for (FieldInfo field : type.fields()) {
            scope.marker().keep(field, reason);
        }
    }

    /** Objects may be written, and read back in this run or another. */
    void use(Reason reason) {
        if (!isUsed) {
            isUsed = true;
            scope.instantiated().forEach(type -> {
                if (isSerializable(type)) {
                    keepHooks(type, reason);
                }
            });
        }
    }

    /** A stream can hold objects that this program never makes. */
    void read(Site site) {
        scope.unresolved().add(site, UnresolvedSites.CLASS);
        Reason reason = site.mayUse();
        use(reason);
        if (isRead) {
            return;
        }
        isRead = true;
        scope.kept().forEach(type -> instantiate(type, reason));
        classLoading.forEachResource(scope.inputs().resources(), (named, byApplication) -> {
            for (ClassInfo type : named) {
                if (Scope.isSubtype(type, SERIALIZABLE)) {
                    scope.marker().keep(type, reason);
                }
            }
        });
        Feeds<ClassInfo, ClassInfo> subtypes = new Feeds<>(scope.agenda());
        for (ClassInfo type : scope.graph().inputClasses()) {
            if (scope.application().contains(type) && isSerializable(type)) {
                for (ClassInfo supertype : type.supertypes()) {
                    subtypes.of(supertype).add(type);
                }
            }
        }
        scope.kept().forEach(supertype -> subtypes.of(supertype)
                .forEach(type -> scope.marker().keep(type, reason)));
    }

    private void instantiate(ClassInfo type, Reason reason) {
        enums.useConstants(type, reason);
        if (type.isConcrete() && isSerializable(type)) {
            scope.marker().instantiate(type, reason);
        }
    }

    private static boolean isSerializable(ClassInfo type) {
        return Scope.isSubtype(type, SERIALIZABLE) && !Scope.isSubtype(type, "java/lang/Enum");
    }

    /** Reading runs none of a serializable superclass's constructors, but refuses unless a subclass could call one. */
    private void keepAccessibleConstructor(ClassInfo type, Reason reason) {
        MethodInfo best = null;
        int bestRank = 0;
        for (MethodInfo method : type.methods()) {
            if (method.isConstructor() && !method.isPrivate()) {
                int rank = (method.has(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED) ? 3 : 1)
                        + (scope.marker().mark(method, Mark.Kind.KEPT) != null ? 1 : 0);
                if (rank > bestRank) {
                    best = method;
                    bestRank = rank;
                }
            }
        }
        if (best != null) {
            scope.marker().keep(best, reason);
        }
    }

    private void keepHooks(ClassInfo type, Reason reason) {
        if (Scope.isRecord(type)) {
            Records.construct(scope, type, reason);
        } else if (Scope.isSubtype(type, "java/io/Externalizable")) {
            scope.construct(type, reason);
        }
        boolean isConstructed = false;
        for (ClassInfo level = type; level != null && !level.isOpaque(); level = level.superclass()) {
            for (MethodInfo method : level.methods()) {
                if (!method.isStatic() && HOOKS.contains(method.name() + method.descriptor())) {
                    scope.marker().enter(method, reason);
                }
            }
            for (FieldInfo field : isConstructed ? List.<FieldInfo>of() : level.fields()) {
                if (!field.isStatic()) {
                    scope.marker().use(field.owner(), field, reason);
                }
            }
            if (!isConstructed && level != type && isSerializable(level)) {
                keepAccessibleConstructor(level, reason);
            }
            // Reading runs the constructor of the nearest superclass that is not serializable.
            if (!isConstructed && !isSerializable(level)) {
                isConstructed = true;
                MethodInfo constructor = level.method("<init>", "()V");
                if (constructor != null) {
                    scope.marker().enter(constructor, reason);
                }
            }
        }
    }
}
