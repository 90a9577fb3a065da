package java.lang;

import dev.winnow.runtime.Contract;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Description;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.CallerSensitive;
import jdk.internal.reflect.ConstantPoolPatch;
import jdk.internal.reflect.Reflection;
import jdk.internal.reflect.ReflectionPatch;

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

    @Removed
    private Object classData;

    @OnJdk(from = 24)
    @Removed
    private ProtectionDomain protectionDomain;

    private Description description;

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
            throw notFound(name);
        }
        if (initialize) {
            Vm.initializeForReflection(type);
        }
        return type;
    }

    /** The class or array class that a loader gives for the name; null if it has none. */
    static Class<?> named(String name, boolean onlyOfLibrary) {
        Class<?> type = loaded(name);
        if (type == null && !onlyOfLibrary) {
            LeftOutError.checkClass(
                    name.endsWith(";") ? name.substring(name.indexOf('L') + 1, name.length() - 1) : name);
        }
        if (type != null && !onlyOfLibrary && of(type).has(Contract.UNLOADABLE)) {
            throw new NoClassDefFoundError("a supertype of ".concat(name));
        }
        return type == null || onlyOfLibrary && !of(type).has(Contract.OF_LIBRARY) ? null : type;
    }

    /** The program has no list of the library's classes, so it cannot tell one that was left out from a wrong name. */
    static ClassNotFoundException notFound(String name) {
        return new ClassNotFoundException(name, name.startsWith("java") ? LeftOutError.ofClass(name) : null);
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

    /** Apps use this and no other reflection, so it does without descriptions and modules. */
    @CallerSensitive
    public Object newInstance() throws InstantiationException, IllegalAccessException {
        Class<?> caller = Reflection.getCallerClass();
        if (!has(Contract.HAS_CONSTRUCTOR)) {
            throw (InstantiationException) new InstantiationException(getName())
                    .initCause(new NoSuchMethodException(getName().concat(".<init>()")));
        }
        int access = flags() >> Contract.CONSTRUCTOR_ACCESS_SHIFT & 7;
        boolean isAllowed = access == Modifier.PUBLIC && has(Modifier.PUBLIC | Modifier.PROTECTED)
                || (access == Modifier.PRIVATE
                        ? of(caller).getNestHost0() == getNestHost0()
                        : caller.getPackageName().equals(self().getPackageName()));
        if (!isAllowed) {
            String modifier = access == 0 ? "" : access == 1 ? "public" : access == 2 ? "private" : "protected";
            throw new IllegalAccessException(caller + " cannot access a member of " + this
                    + (access == 0 && release() > 17 ? " with package access" : " with modifiers \"" + modifier + '"'));
        }
        if (has(Contract.ABSTRACT)) {
            throw new InstantiationException();
        }
        Object instance = newInstanceImpl();
        if (instance == null) {
            throw LeftOutError.ofMethod(self(), "<init>");
        }
        return instance;
    }

    @OnJdk(to = 20)
    static int release() {
        return 17;
    }

    @OnJdk(from = 21, to = 24)
    static int release$21() {
        return 21;
    }

    @OnJdk(from = 25)
    static int release$25() {
        return 25;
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

    /** Where the program lacks the enclosing class, its nesting is read from the name, as javac writes it. */
    public String getCanonicalName() {
        if (isArray()) {
            String component = getComponentType().getCanonicalName();
            return component == null ? null : component + "[]";
        }
        String full = getName();
        int end = nestingSeparator() + 1;
        Class<?> outer = end == 0 || isHidden() ? null : find(full.substring(0, end - 1));
        if (outer != null) {
            String prefix = outer.getCanonicalName();
            return prefix == null || full.length() - end != getSimpleName().length()
                    ? null
                    : prefix + "." + getSimpleName();
        }
        for (int i = 1; i <= end; i++) {
            if (full.charAt(i - 1) == '$' && full.charAt(i) >= '0' && full.charAt(i) <= '9') {
                return null;
            }
        }
        return isHidden() ? null : full.substring(0, end).replace('$', '.').concat(full.substring(end));
    }

    public boolean isLocalClass() {
        return !isArray()
                && !isHidden()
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
            if (enumConstants == null) {
                throw LeftOutError.ofMethod(self(), "values");
            }
        }
        return enumConstants;
    }

    // What HotSpot reads from the class file

    Description description() {
        if (description == null) {
            Description read = new Description(self());
            Unsafe.getUnsafe().storeFence();
            description = read;
        }
        return description;
    }

    @Replaces
    private Class<?>[] getInterfaces0() {
        return description().interfaces();
    }

    @Replaces
    private String getGenericSignature0() {
        return description().signature();
    }

    @Replaces
    byte[] getRawAnnotations() {
        return description().annotations();
    }

    @Replaces
    byte[] getRawTypeAnnotations() {
        return description().typeAnnotations();
    }

    @Replaces
    ConstantPoolPatch getConstantPool() {
        return new ConstantPoolPatch(description().file);
    }

    @Replaces
    private Object[] getEnclosingMethod0() {
        return description().enclosingMethod();
    }

    @Replaces
    private Class<?> getDeclaringClass0() {
        return description().declaringClass();
    }

    @Replaces
    private Class<?>[] getDeclaredClasses0() {
        return description().declaredClasses();
    }

    @Replaces
    private Class<?>[] getNestMembers0() {
        return of(getNestHost0()).description().nestMembers();
    }

    @Replaces
    private Class<?>[] getPermittedSubclasses0() {
        return description().permittedSubclasses();
    }

    @Replaces
    private RecordComponent[] getRecordComponents0() {
        return description().recordComponents();
    }

    @Replaces
    private boolean isRecord0() {
        return has(Contract.RECORD);
    }

    @OnJdk(from = 20)
    @Replaces
    private int getClassFileVersion0() {
        return release() + 44;
    }

    @OnJdk(from = 20)
    @Replaces
    private int getClassAccessFlagsRaw0() {
        return Reflection.getClassAccessFlags(self()) | (isInterface() || isPrimitive() ? 0 : Modifier.SYNCHRONIZED);
    }

    @Replaces
    private Field[] getDeclaredFields0(boolean onlyPublic) {
        return select(description().fields(), onlyPublic);
    }

    @Replaces
    private Method[] getDeclaredMethods0(boolean onlyPublic) {
        return select(description().methods(), onlyPublic);
    }

    @Replaces
    private Constructor<?>[] getDeclaredConstructors0(boolean onlyPublic) {
        return select(description().constructors(), onlyPublic);
    }

    private static <M extends Member> M[] select(M[] all, boolean onlyPublic) {
        M[] selected = all.clone();
        int count = 0;
        for (M member : all) {
            if (!onlyPublic || Modifier.isPublic(member.getModifiers())) {
                selected[count++] = member;
            }
        }
        return Arrays.copyOf(selected, count);
    }

    private Object classData() {
        return null;
    }

    public Object[] getSigners() {
        return null;
    }

    /** There is no file that the class came from. */
    public ProtectionDomain getProtectionDomain() {
        return new ProtectionDomain(has(Contract.OF_LIBRARY) ? null : new CodeSource(null, (CodeSigner[]) null), null);
    }

    // Look-ups, which must not take a member that was left out for one that does not exist

    public Field[] getDeclaredFields() {
        if (ReflectionPatch.hidesFields(getName())) {
            return new Field[0];
        }
        description().requireAll(Contract.FIELDS, false);
        return copyFields(description().fields());
    }

    public Field[] getFields() {
        description().requireAll(Contract.FIELDS, true);
        return copyFields(privateGetPublicFields());
    }

    public Method[] getDeclaredMethods() {
        description().requireAll(Contract.METHODS, false);
        return copyMethods(description().methods());
    }

    public Method[] getMethods() {
        description().requireAll(Contract.METHODS, true);
        return copyMethods(privateGetPublicMethods());
    }

    public Constructor<?>[] getDeclaredConstructors() {
        description().requireAll(Contract.CONSTRUCTORS, false);
        return copyConstructors(description().constructors());
    }

    public Constructor<?>[] getConstructors() {
        description().requireAll(Contract.CONSTRUCTORS, false);
        return copyConstructors(getDeclaredConstructors0(true));
    }

    public Field getDeclaredField(String fieldName) throws NoSuchFieldException {
        if (ReflectionPatch.hidesFields(getName())) {
            throw new NoSuchFieldException(Objects.requireNonNull(fieldName));
        }
        Field field = description().copyOfField(Objects.requireNonNull(fieldName));
        if (field == null) {
            description().requireAbsent(Contract.FIELDS, fieldName, false);
            throw new NoSuchFieldException(fieldName);
        }
        return field;
    }

    public Field getField(String fieldName) throws NoSuchFieldException {
        Field field = getField0(Objects.requireNonNull(fieldName));
        if (field == null) {
            description().requireAbsent(Contract.FIELDS, fieldName, true);
            throw new NoSuchFieldException(fieldName);
        }
        return copyFields(new Field[] {field})[0];
    }

    public Method getMethod(String methodName, Class<?>... parameters) throws NoSuchMethodException {
        Method method = getMethod0(Objects.requireNonNull(methodName), parameters);
        if (method == null) {
            description().requireAbsent(Contract.METHODS, methodName, true);
            throw new NoSuchMethodException(methodToString(methodName, parameters));
        }
        return copyMethods(new Method[] {method})[0];
    }

    /** Each look-up of a method or constructor that finds none comes here for its message. */
    @Replaces
    private String methodToString(String methodName, Class<?>[] parameters) {
        description()
                .requireAbsent(
                        methodName.equals("<init>") ? Contract.CONSTRUCTORS : Contract.METHODS, methodName, false);
        StringJoiner text = new StringJoiner(",", getName() + "." + methodName + "(", ")");
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.add(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return text.toString();
    }

    @Existing
    private native Field[] privateGetPublicFields();

    @Existing
    native Method[] privateGetPublicMethods();

    @Existing
    private native Field getField0(String fieldName);

    @Existing
    private native Method getMethod0(String methodName, Class<?>[] parameters);

    @Existing
    private static native Field[] copyFields(Field[] originals);

    @Existing
    private static native Method[] copyMethods(Method[] originals);

    @Existing
    private static native Constructor<?>[] copyConstructors(Constructor<?>[] originals);

    @Replaces
    private native Class<?> getNestHost0();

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
