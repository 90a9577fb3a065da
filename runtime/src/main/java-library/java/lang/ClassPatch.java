package java.lang;

import dev.winnow.runtime.Contract;
import java.io.Serializable;
import java.lang.annotation.Annotation;

/** A class object is the runtime's {@code struct clazz}, so it can have no fields. */
public final class ClassPatch implements Serializable {
    public static ClassPatch forName(String name) throws ClassNotFoundException {
        int dimensions = 0;
        while (name.startsWith("[", dimensions)) {
            dimensions++;
        }
        ClassPatch type;
        if (dimensions == 0) {
            type = name.indexOf(0) < 0 ? find(name) : null;
        } else if (name.startsWith("L", dimensions) && name.endsWith(";")) {
            type = find(name.substring(dimensions + 1, name.length() - 1));
        } else {
            // The program has every one-dimensional array of primitives.
            type = find(name.substring(--dimensions));
        }
        for (; dimensions > 0 && type != null; dimensions--) {
            type = (ClassPatch) (Object) type.arrayClass();
        }
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        type.initialize();
        return type;
    }

    public Object newInstance() throws InstantiationException, IllegalAccessException {
        Object instance = newInstanceImpl();
        if (instance == null) {
            throw new InstantiationException(getName());
        }
        return instance;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public String toString() {
        return isPrimitive() ? getName() : (isInterface() ? "interface " : "class ") + getName();
    }

    public String getSimpleName() {
        if (isArray()) {
            return getComponentType().getSimpleName() + "[]";
        }
        String name = getName();
        int separator = nestingSeparator();
        int start = separator < 0 ? name.lastIndexOf('.') + 1 : separator + 1;
        while (separator >= 0 && start < name.length() && name.charAt(start) >= '0' && name.charAt(start) <= '9') {
            start++;
        }
        return name.substring(start);
    }

    /** The position of the dollar sign that ends the enclosing class's name; -1 if there is none. */
    private int nestingSeparator() {
        String name = getName();
        int separator = name.length();
        for (int dollars = simpleNameDollars(); dollars >= 0; dollars--) {
            separator = name.lastIndexOf('$', separator - 1);
        }
        return separator > name.lastIndexOf('.') ? separator : -1;
    }

    private native int simpleNameDollars();

    /** The nesting of the enclosing classes is read from the name, as javac writes it. */
    public String getCanonicalName() {
        if (isArray()) {
            String component = getComponentType().getCanonicalName();
            return component == null ? null : component + "[]";
        }
        String name = getName();
        int end = nestingSeparator() + 1;
        for (int i = 1; i <= end; i++) {
            if (name.charAt(i - 1) == '$' && name.charAt(i) >= '0' && name.charAt(i) <= '9') {
                return null;
            }
        }
        return name.substring(0, end).replace('$', '.').concat(name.substring(end));
    }

    public boolean isLocalClass() {
        return !isArray()
                && !isAnonymousClass()
                && !getName().endsWith("$".concat(getSimpleName()))
                && getCanonicalName() == null;
    }

    public boolean isInstance(Object object) {
        return object != null && ((ClassPatch) (Object) object.getClass()).isSubtypeOf(this);
    }

    public boolean isAssignableFrom(ClassPatch other) {
        return other.isSubtypeOf(this);
    }

    public Object cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return object;
    }

    public ClassPatch asSubclass(ClassPatch other) {
        if (!other.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return this;
    }

    public ClassPatch getSuperclass() {
        return isInterface() ? null : superclass();
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isInterface() {
        return (flags() & Contract.INTERFACE) != 0;
    }

    /** Not so the class of a constant with a body. */
    public boolean isEnum() {
        return (flags() & Contract.ENUM) != 0 && (Object) superclass() == Enum.class;
    }

    public boolean isAnnotation() {
        return (flags() & Contract.ANNOTATION) != 0;
    }

    public boolean isSynthetic() {
        return (flags() & Contract.SYNTHETIC) != 0;
    }

    public boolean isAnonymousClass() {
        return (flags() & Contract.ANONYMOUS) != 0;
    }

    public boolean isPrimitive() {
        return (flags() & Contract.PRIMITIVE) != 0;
    }

    public Object[] getEnumConstants() {
        return isEnum() ? EnumPatch.constantsOf((Class<?>) (Object) this).clone() : null;
    }

    /** A translated program has no annotations. The library gives null for that. */
    public Annotation[] getAnnotations() {
        return new Annotation[0];
    }

    public Annotation[] getDeclaredAnnotations() {
        return getAnnotations();
    }

    public native String getName();

    public native ClassPatch getComponentType();

    /** Null for void, and beyond 255 dimensions. */
    native Class<?> arrayClass();

    private native int flags();

    private native ClassPatch superclass();

    private native boolean isSubtypeOf(ClassPatch other);

    private native void initialize();

    @Replaces
    private native Object newInstanceImpl();

    /** Also takes ParparVM's spelling of the name. */
    private static native ClassPatch find(String name);

    @Removed
    private static native ClassPatch forNameImpl(String name);
}
