package dev.winnow.translate.world;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.lower.ProxyClasses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A class, interface or array type. A {@link World} has one object for each, so they are compared by identity. */
public final class JavaType implements Comparable<JavaType> {
    private final String name;
    private final @Nullable ClassInfo info;
    private final @Nullable JavaType component;
    private final int dimensions;

    /** Filled while the world is being built. */
    final List<JavaType> instances = new ArrayList<>(0);

    JavaType(ClassInfo info) {
        this.name = info.name();
        this.info = info;
        this.component = null;
        this.dimensions = 0;
    }

    /** An array type; its component is null if that is primitive. */
    JavaType(String descriptor, @Nullable JavaType component) {
        this.name = descriptor;
        this.info = null;
        this.component = component;
        this.dimensions = component == null ? 1 : component.dimensions + 1;
    }

    /** The internal name of a class, or the descriptor of an array type. */
    public String name() {
        return name;
    }

    /** The declaration of a type that is not an array. */
    public ClassInfo info() {
        return Objects.requireNonNull(info);
    }

    public boolean isArray() {
        return info == null;
    }

    public boolean isInterface() {
        return info != null && info.isInterface();
    }

    public boolean isObject() {
        return name.equals(World.OBJECT);
    }

    public int dimensions() {
        return dimensions;
    }

    /** Null unless this is an array of references. */
    public @Nullable JavaType component() {
        return component;
    }

    /** The class that is left without all dimensions; null for an array of primitives, however deep. */
    public @Nullable JavaType element() {
        JavaType element = this;
        while (element != null && element.isArray()) {
            element = element.component;
        }
        return element;
    }

    /** The instantiated classes that are this type or inherit from it, sorted. Arrays are not among them. */
    public List<JavaType> instances() {
        return instances;
    }

    /** Whether arrays are instances of this class or interface. */
    public boolean isSupertypeOfArrays() {
        return isSupertypeOfArrays(name);
    }

    public static boolean isSupertypeOfArrays(String name) {
        return name.equals(World.OBJECT) || name.equals(World.CLONEABLE) || name.equals(World.SERIALIZABLE);
    }

    /** Whether no object of this type can exist. */
    public boolean isUninhabited() {
        return !isArray() && instances.isEmpty() && !isSupertypeOfArrays();
    }

    /** The class of every object of this type, if they all have the same. */
    public @Nullable JavaType onlyClass() {
        if (isArray()) {
            JavaType element = element();
            return element == null || element.info().has(Opcodes.ACC_FINAL) ? this : null;
        }
        return instances.size() == 1
                        && !isSupertypeOfArrays()
                        && !instances.get(0).isProxyModel()
                ? instances.get(0)
                : null;
    }

    /** Whether its instances have copies of it for their classes, with its methods and some of its interfaces. */
    public boolean isProxyModel() {
        return info != null && ProxyClasses.isProxy(info);
    }

    /** JVMS 6.5, {@code checkcast}. */
    public boolean isSubtypeOf(JavaType other) {
        JavaType sub = this;
        JavaType target = other;
        while (sub != target && sub.component != null && target.component != null) {
            sub = sub.component;
            target = target.component;
        }
        if (sub == target || target.isArray()) {
            return sub == target;
        }
        return sub.isArray() ? target.isSupertypeOfArrays() : sub.info().isSubtypeOf(target.info());
    }

    @Override
    public int compareTo(JavaType other) {
        return name.compareTo(other.name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** The name as {@code Class.getName} gives it. */
    @Override
    public String toString() {
        return name.replace('/', '.');
    }
}
