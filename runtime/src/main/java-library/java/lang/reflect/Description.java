package java.lang.reflect;

import dev.winnow.runtime.Contract;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.misc.Primitives;

/**
 * What reflection is told of a class. The translator writes it as a class file with only the members that a look-up may
 * ask for, and only the attributes that a live method reads: it knows those methods by name. A member's
 * <em>slot</em> is its place in that file.
 */
public final class Description {
    private static final String ANNOTATIONS = "RuntimeVisibleAnnotations";
    private static final String TYPE_ANNOTATIONS = "RuntimeVisibleTypeAnnotations";
    private static final String CONSTRUCTOR = "<init>";

    /** It has no constants, members or attributes. */
    private static final int EMPTY_FILE_LENGTH = 24;

    private final Class<?> type;
    public final ClassFile file;

    /** The originals, of which a program gets copies that share their caches. */
    private Field[] fields;

    private Method[] methods;
    private Constructor<?>[] constructors;

    /** Those of a proxy class; else null. */
    Class<?>[] proxied;

    public Description(Class<?> type) {
        this.type = type;
        byte[] bytes = bytesOf(type);
        file = new ClassFile(bytes != null ? bytes : new byte[EMPTY_FILE_LENGTH]);
    }

    private static native byte[] bytesOf(Class<?> type);

    // Members

    public synchronized Field[] fields() {
        if (fields == null) {
            Field[] all = new Field[file.fields.length];
            for (int slot = 0; slot < all.length; slot++) {
                int at = file.fields[slot];
                int modifiers = file.u2(at);
                boolean isTrusted = Modifier.isFinal(modifiers)
                        && (Modifier.isStatic(modifiers) || type.isHidden() || type.isRecord());
                all[slot] = new Field(
                        type,
                        file.textAt(at + 2).intern(),
                        typesIn(file.textAt(at + 4))[0],
                        modifiers,
                        isTrusted,
                        slot,
                        signatureIn(at + 6),
                        file.contents(at + 6, ANNOTATIONS));
            }
            fields = all;
        }
        return fields;
    }

    public synchronized Method[] methods() {
        if (methods == null) {
            int[] slots = slots(false);
            Method[] all = new Method[slots.length];
            for (int i = 0; i < all.length; i++) {
                all[i] = method(slots[i]);
            }
            methods = all;
        }
        return methods;
    }

    private Method method(int slot) {
        int at = file.methods[slot];
        Class<?>[] types = typesIn(file.textAt(at + 4));
        return new Method(
                type,
                file.textAt(at + 2).intern(),
                withoutLast(types),
                types[types.length - 1],
                classesAt(file.attribute(at + 6, "Exceptions")),
                file.u2(at),
                slot,
                signatureIn(at + 6),
                file.contents(at + 6, ANNOTATIONS),
                file.contents(at + 6, "RuntimeVisibleParameterAnnotations"),
                file.contents(at + 6, "AnnotationDefault"));
    }

    public synchronized Constructor<?>[] constructors() {
        if (constructors == null) {
            int[] slots = slots(true);
            Constructor<?>[] all = new Constructor<?>[slots.length];
            for (int i = 0; i < all.length; i++) {
                all[i] = constructor(slots[i]);
            }
            constructors = all;
        }
        return constructors;
    }

    Constructor<?> constructor(int slot) {
        int at = file.methods[slot];
        return new Constructor<>(
                type,
                withoutLast(typesIn(file.textAt(at + 4))),
                classesAt(file.attribute(at + 6, "Exceptions")),
                file.u2(at),
                slot,
                signatureIn(at + 6),
                file.contents(at + 6, ANNOTATIONS),
                file.contents(at + 6, "RuntimeVisibleParameterAnnotations"));
    }

    /** The file has the constructors first. */
    private int[] slots(boolean ofConstructors) {
        int first = 0;
        while (first < file.methods.length
                && file.textAt(file.methods[first] + 2).equals(CONSTRUCTOR)) {
            first++;
        }
        int[] slots = new int[ofConstructors ? first : file.methods.length - first];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = ofConstructors ? i : first + i;
        }
        return slots;
    }

    private static Class<?>[] withoutLast(Class<?>[] types) {
        Class<?>[] others = new Class<?>[types.length - 1];
        System.arraycopy(types, 0, others, 0, others.length);
        return others;
    }

    /** A field by its name. The cache and the factory that the JDK would use are more than its own look-ups need. */
    public Field copyOfField(String name) {
        for (Field field : fields()) {
            if (field.getName().equals(name)) {
                return field.copy();
            }
        }
        return null;
    }

    String descriptorOf(int slot) {
        return file.textAt(file.methods[slot] + 4);
    }

    Parameter[] parameters(Executable executable, int slot) {
        int at = file.attribute(file.methods[slot] + 6, "MethodParameters");
        Parameter[] parameters = at == 0 ? null : new Parameter[file.u1(at)];
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            parameters[i] = new Parameter(file.textAt(at + 1 + 4 * i), file.u2(at + 3 + 4 * i), executable, i);
        }
        return parameters;
    }

    byte[] typeAnnotations(boolean ofField, int slot) {
        return typeAnnotationsIn((ofField ? file.fields : file.methods)[slot] + 6);
    }

    public RecordComponent[] recordComponents() {
        int table = file.attribute(file.attributes, "Record");
        int[] starts = new int[file.u2(table)];
        file.findEntries(table, 4, starts);
        RecordComponent[] components = new RecordComponent[starts.length];
        for (int i = 0; i < starts.length; i++) {
            int at = starts[i];
            String name = file.textAt(at).intern();
            components[i] = RecordComponentPatch.of(
                    accessor(name, "()" + file.textAt(at + 2)),
                    signatureIn(at + 4),
                    file.contents(at + 4, ANNOTATIONS),
                    file.contents(at + 4, TYPE_ANNOTATIONS));
        }
        return components;
    }

    private Method accessor(String name, String descriptor) {
        for (Method method : methods()) {
            if (method.getName().equals(name)
                    && descriptorOf(MethodPatch.slotOf(method)).equals(descriptor)) {
                return method.copy();
            }
        }
        throw LeftOutError.ofMethod(type, name);
    }

    // What the file leaves out

    /** The first byte of the attribute {@code Winnow}. Names that were asked for and that no member has follow it. */
    private int facts() {
        int at = file.attribute(file.attributes, "Winnow");
        return at != 0 ? file.u1(at) : type.isArray() || type.isPrimitive() ? Contract.ALL_MEMBERS : 0;
    }

    public boolean hasInitializer() {
        return (facts() & Contract.HAS_INITIALIZER) != 0;
    }

    /** @param sort one of those that make up {@link Contract#ALL_MEMBERS} */
    public void requireAll(int sort, boolean withSupertypes) {
        if ((facts() & sort) == 0) {
            String part = sort == Contract.FIELDS ? "fields" : sort == Contract.METHODS ? "methods" : "constructors";
            throw LeftOutError.ofPart(type, "the list of " + part);
        }
        for (Class<?> supertype : withSupertypes ? supertypes() : new Class<?>[0]) {
            Vm.describe(supertype).requireAll(sort, true);
        }
    }

    /** A look-up has found no member of this name. Throws unless that is the true answer. */
    public void requireAbsent(int sort, String name, boolean withSupertypes) {
        boolean isKnown = (facts() & sort) != 0
                || lists("Winnow", sort, name)
                || Vm.describe(Object.class).lists("WinnowEverywhere", sort, name);
        for (int at : sort == Contract.FIELDS ? file.fields : file.methods) {
            isKnown |= file.textAt(at + 2).equals(name);
        }
        if (!isKnown) {
            throw sort == Contract.FIELDS ? LeftOutError.ofField(type, name) : LeftOutError.ofMethod(type, name);
        }
        for (Class<?> supertype : withSupertypes ? supertypes() : new Class<?>[0]) {
            Vm.describe(supertype).requireAbsent(sort, name, true);
        }
    }

    private boolean lists(String attribute, int sort, String name) {
        int at = file.attribute(file.attributes, attribute);
        for (int i = 0; at != 0 && i < file.u2(at + 1); i++) {
            if (file.u1(at + 3 + 3 * i) == sort && file.textAt(at + 4 + 3 * i).equals(name)) {
                return true;
            }
        }
        return false;
    }

    private Class<?>[] supertypes() {
        Class<?>[] interfaces = interfaces();
        Class<?>[] all = new Class<?>[interfaces.length + (type.getSuperclass() == null ? 0 : 1)];
        System.arraycopy(interfaces, 0, all, 0, interfaces.length);
        if (all.length > interfaces.length) {
            all[interfaces.length] = type.getSuperclass();
        }
        return all;
    }

    // The class itself

    public Class<?>[] interfaces() {
        if (type.isArray()) {
            return new Class<?>[] {Cloneable.class, Serializable.class};
        }
        return proxied != null ? proxied.clone() : classesAt(file.interfaces);
    }

    public String signature() {
        return signatureIn(file.attributes);
    }

    public byte[] annotations() {
        if ((facts() & Contract.LACKS_ANNOTATIONS) != 0) {
            throw LeftOutError.ofPart(type, "the annotations");
        }
        return file.contents(file.attributes, ANNOTATIONS);
    }

    public byte[] typeAnnotations() {
        return typeAnnotationsIn(file.attributes);
    }

    private byte[] typeAnnotationsIn(int attributes) {
        return file.contents(attributes, TYPE_ANNOTATIONS);
    }

    private String signatureIn(int attributes) {
        return file.textAt(file.attribute(attributes, "Signature"));
    }

    /** The class, and the name and descriptor of its method or nulls; null unless this is local or anonymous. */
    public Object[] enclosingMethod() {
        int at = file.attribute(file.attributes, "EnclosingMethod");
        return at == 0 ? null : new Object[] {classAt(at), file.partAt(at + 2, 0), file.partAt(at + 2, 1)};
    }

    public Class<?> declaringClass() {
        int entry = innerClasses();
        for (int left = entry == 0 ? 0 : file.u2(entry - 2); left > 0; left--, entry += 8) {
            if (isThis(entry) && file.u2(entry + 2) != 0) {
                return classAt(entry + 2);
            }
        }
        return null;
    }

    public Class<?>[] declaredClasses() {
        List<Class<?>> members = new ArrayList<>();
        int entry = innerClasses();
        for (int left = entry == 0 ? 0 : file.u2(entry - 2); left > 0; left--, entry += 8) {
            if (!isThis(entry)) {
                members.add(classAt(entry));
            }
        }
        return members.toArray(new Class<?>[0]);
    }

    /** The first entry. They are the class's own, and those of its members. */
    private int innerClasses() {
        int table = file.attribute(file.attributes, "InnerClasses");
        return table == 0 ? 0 : table + 2;
    }

    private boolean isThis(int at) {
        return file.u2(at) == file.u2(file.interfaces - 4);
    }

    /** Of a nest's host, which comes first. */
    public Class<?>[] nestMembers() {
        Class<?>[] others = classesAt(file.attribute(file.attributes, "NestMembers"));
        Class<?>[] all = new Class<?>[others.length + 1];
        all[0] = type;
        System.arraycopy(others, 0, all, 1, others.length);
        return all;
    }

    public Class<?>[] permittedSubclasses() {
        int table = file.attribute(file.attributes, "PermittedSubclasses");
        return table == 0 ? null : classesAt(table);
    }

    // Names of classes

    private Class<?>[] classesAt(int table) {
        Class<?>[] classes = new Class<?>[table == 0 ? 0 : file.u2(table)];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = classAt(table + 2 + 2 * i);
        }
        return classes;
    }

    private Class<?> classAt(int at) {
        return named(file.partAt(at, 0));
    }

    /** The type of a field; or those of a method's parameters and then its result. */
    private Class<?>[] typesIn(String descriptor) {
        Class<?>[] found = new Class<?>[descriptor.length()];
        int count = 0;
        for (int at = 0, dimensions = 0; at < descriptor.length(); at++) {
            char kind = descriptor.charAt(at);
            if (kind == '[') {
                dimensions++;
            } else if (kind != '(' && kind != ')') {
                int start = at + 1;
                at = kind == 'L' ? descriptor.indexOf(';', at) : at;
                Class<?> type = kind == 'L' ? named(descriptor.substring(start, at)) : Primitives.typeOf(kind);
                for (; dimensions > 0; dimensions--) {
                    type = Vm.arrayClass(type);
                }
                found[count++] = type;
            }
        }
        Class<?>[] types = new Class<?>[count];
        System.arraycopy(found, 0, types, 0, count);
        return types;
    }

    /** The program holds each class that the inputs' descriptions name, unless it could not be loaded. */
    private Class<?> named(String internalName) {
        String name = internalName.replace('/', '.');
        Class<?> named = Vm.loadedClass(name);
        if (named == null) {
            throw type.getClassLoader() == null ? LeftOutError.ofClass(name) : new NoClassDefFoundError(internalName);
        }
        return named;
    }
}
