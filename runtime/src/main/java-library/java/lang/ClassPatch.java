package java.lang;

import dev.winnow.runtime.Contract;
import java.io.InputStream;
import java.net.URL;

/** A class object is the runtime's {@code struct clazz}, which has room for the fields that the JDK caches things in. */
@Natives("getPrimitiveClass")
final class ClassPatch<T> {
    @Removed
    private Class<?> componentType;

    @Removed
    private ClassLoader classLoader;

    @Removed
    private Module module;

    @Removed
    private int classRedefinedCount;

    @OnJdk(from = 25)
    @Removed
    private char modifiers;

    @OnJdk(from = 25)
    @Removed
    private boolean primitive;

    @Existing
    private volatile T[] enumConstants;

    @Existing
    private String name;

    private Class<?> self() {
        return (Class<?>) (Object) this;
    }

    static ClassPatch<?> of(Class<?> type) {
        return (ClassPatch<?>) (Object) type;
    }

    public Class<?> componentType() {
        return getComponentType();
    }

    boolean has(int flag) {
        return (flags() & flag) != 0;
    }

    private ClassLoader classLoader() {
        return has(Contract.OF_LIBRARY) ? null : Loaders.APPLICATION;
    }

    private Module module() {
        return has(Contract.OF_LIBRARY)
                ? Packages.moduleOf(self().getPackageName())
                : Loaders.APPLICATION.getUnnamedModule();
    }

    public Package getPackage() {
        return isArray() || isPrimitive() ? null : Packages.of(classLoader(), self().getPackageName());
    }

    @Existing
    private native String resolveName(String resource);

    public InputStream getResourceAsStream(String resource) {
        return has(Contract.OF_LIBRARY) ? null : Resources.open(resolveName(resource), 0);
    }

    public URL getResource(String resource) {
        return has(Contract.OF_LIBRARY) ? null : Resources.locate(resolveName(resource), 0);
    }

    private int classRedefinedCount() {
        return 0;
    }

    @OnJdk(from = 25)
    private char modifiers() {
        return (char) flags();
    }

    @OnJdk(from = 25)
    private boolean primitive() {
        return isPrimitive();
    }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, Loaders.APPLICATION);
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        Class<?> type = Loaders.isCustom(loader) && !name.startsWith("[")
                ? loader.loadClass(name)
                : named(name, loader == null || loader == Loaders.PLATFORM);
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        if (initialize) {
            Vm.initialize(type);
        }
        return type;
    }

    /** The class or array class that a loader gives for the name; null if it has none. */
    static Class<?> named(String name, boolean onlyOfLibrary) {
        Class<?> type = loaded(name);
        return type == null || onlyOfLibrary && !of(type).has(Contract.OF_LIBRARY) ? null : type;
    }

    /** Null unless the program holds the class. */
    static Class<?> loaded(String name) {
        int dimensions = 0;
        while (name.startsWith("[", dimensions)) {
            dimensions++;
        }
        Class<?> type;
        if (dimensions == 0) {
            type = name.indexOf(0) < 0 ? find(name) : null;
        } else if (name.startsWith("L", dimensions) && name.endsWith(";")) {
            type = find(name.substring(dimensions + 1, name.length() - 1));
        } else {
            // The program has every one-dimensional array of primitives.
            type = find(name.substring(--dimensions));
        }
        for (; dimensions > 0 && type != null; dimensions--) {
            type = Vm.arrayClass(type);
        }
        return type;
    }

    public Object newInstance() throws InstantiationException {
        Object instance = newInstanceImpl();
        if (instance == null) {
            throw new InstantiationException(getName());
        }
        return instance;
    }

    static Object make(String name) {
        Class<?> type = find(name);
        return type == null ? null : of(type).newInstanceImpl();
    }

    public String getName() {
        if (name == null) {
            name = readName();
        }
        return name;
    }

    /** Null if the program has not asked for it yet. */
    String nameIfAsked() {
        return name;
    }

    public String getSimpleName() {
        if (isArray()) {
            return getComponentType().getSimpleName() + "[]";
        }
        String full = getName();
        int separator = nestingSeparator();
        int start = separator < 0 ? full.lastIndexOf('.') + 1 : separator + 1;
        while (separator >= 0 && start < full.length() && full.charAt(start) >= '0' && full.charAt(start) <= '9') {
            start++;
        }
        return full.substring(start);
    }

    /** The position of the dollar sign that ends the enclosing class's name; -1 if there is none. */
    private int nestingSeparator() {
        String full = getName();
        int separator = full.length();
        for (int dollars = simpleNameDollars(); dollars >= 0; dollars--) {
            separator = full.lastIndexOf('$', separator - 1);
        }
        return separator > full.lastIndexOf('.') ? separator : -1;
    }

    /** The nesting of the enclosing classes is read from the name, as javac writes it. */
    public String getCanonicalName() {
        if (isArray()) {
            String component = getComponentType().getCanonicalName();
            return component == null ? null : component + "[]";
        }
        String full = getName();
        int end = nestingSeparator() + 1;
        for (int i = 1; i <= end; i++) {
            if (full.charAt(i - 1) == '$' && full.charAt(i) >= '0' && full.charAt(i) <= '9') {
                return null;
            }
        }
        return isHidden() ? null : full.substring(0, end).replace('$', '.').concat(full.substring(end));
    }

    public boolean isLocalClass() {
        return !isArray()
                && !isAnonymousClass()
                && !getName().endsWith("$".concat(getSimpleName()))
                && getCanonicalName() == null;
    }

    public boolean isInstance(Object object) {
        return object != null && of(object.getClass()).isSubtypeOf(this);
    }

    public boolean isAssignableFrom(ClassPatch<?> other) {
        return other.isSubtypeOf(this);
    }

    public Class<?> getSuperclass() {
        return isInterface() ? null : superclass();
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public int getModifiers() {
        return flags() & Contract.MODIFIERS;
    }

    public boolean isInterface() {
        return has(Contract.INTERFACE);
    }

    public boolean isAnonymousClass() {
        return has(Contract.ANONYMOUS);
    }

    public boolean isPrimitive() {
        return has(Contract.PRIMITIVE);
    }

    public boolean isHidden() {
        return has(Contract.HIDDEN);
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    @Replaces
    @SuppressWarnings("unchecked")
    T[] getEnumConstantsShared() {
        if (enumConstants == null && self().isEnum()) {
            enumConstants = (T[]) constantsOf(this);
        }
        return enumConstants;
    }

    public native Class<?> getComponentType();

    private native String readName();

    private native int flags();

    private native int simpleNameDollars();

    private native Class<?> superclass();

    private native boolean isSubtypeOf(ClassPatch<?> other);

    private native Object newInstanceImpl();

    private static native Object[] constantsOf(ClassPatch<?> type);

    /** Also takes ParparVM's spelling of the name. */
    private static native Class<?> find(String name);
}
