package dev.winnow.cull.graph;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** What methods and fields share. */
public abstract sealed class Member implements Item permits MethodInfo, FieldInfo {
    private final ClassInfo owner;
    private final int index;
    private final int access;
    private final String name;
    private final String descriptor;
    private List<Attributes> declarations;
    final int signatureHash;

    Member(ClassInfo owner, int index, int access, String name, String descriptor, Attributes attributes) {
        this.owner = owner;
        this.index = index;
        this.access = access;
        this.name = name;
        this.descriptor = descriptor;
        this.declarations = List.of(attributes);
        this.signatureHash = signatureHash(name, descriptor);
    }

    static int signatureHash(String name, String descriptor) {
        int hash = name.hashCode() * 31 + descriptor.hashCode();
        return hash ^ (hash >>> 16);
    }

    @Override
    public final ClassInfo owner() {
        return owner;
    }

    /** The position among the owner's methods, or among its fields. */
    public final int index() {
        return index;
    }

    @Override
    public final int access() {
        return access;
    }

    @Override
    public final String name() {
        return name;
    }

    public final String descriptor() {
        return descriptor;
    }

    /** The first character in the descriptor of a field's type, or of a method's result. */
    public final char typeInitial() {
        int at = 0;
        if (descriptor.charAt(0) == '(') {
            // A class's name may hold a parenthesis, as those that Kotlin makes for a test's lambdas do.
            while (descriptor.charAt(at) != ')') {
                at = descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) : at + 1;
            }
            at++;
        }
        return descriptor.charAt(at);
    }

    /** The attributes of the first declaration. */
    public final Attributes attributes() {
        return declarations.get(0);
    }

    @Override
    public final List<Attributes> declarations() {
        return declarations;
    }

    /** Called only while the owner's members are being read. */
    final void addDeclaration(Attributes inAnotherRelease) {
        declarations = new ArrayList<>(declarations);
        declarations.add(inAnotherRelease);
    }

    /** Whether only the platform's version of an input has this member. Counts and culled class files leave those out. */
    public final boolean isAdded() {
        ClassData data = owner.data();
        return data.original() != data && data.original().declarationOf(this) == null;
    }

    public final boolean isStatic() {
        return (access & Opcodes.ACC_STATIC) != 0;
    }

    public final boolean isPackagePrivate() {
        return (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED | Opcodes.ACC_PRIVATE)) == 0;
    }

    public final boolean isPrivate() {
        return (access & Opcodes.ACC_PRIVATE) != 0;
    }
}
