package dev.winnow.translate.c;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StaticImage;
import dev.winnow.translate.world.VirtualTargets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * The C name of each thing in a program. Thread-safe.
 *
 * <p>A name is a readable part and a hash of the full Java name. It depends on nothing else in the program, so a change
 * elsewhere renames nothing, and it cannot meet a keyword, a macro or a name that ParparVM's mangling would confuse it
 * with. Only what native code shares has ParparVM's name.
 */
public final class Symbols {
    /** Precedes ParparVM's name of a native method that the runtime defines. The plain name is an entry point's. */
    public static final String RUNTIME_PREFIX = "wn_";

    private static final int MEMBER_DIGITS = 8;

    /** For the instance fields, whose names have to differ only within a file. */
    private static final int LOCAL_DIGITS = 6;

    private static final int LITERAL_DIGITS = 13;

    private final Set<ClassInfo> sharedClasses;
    private final Set<FieldInfo> sharedStatics;
    private final ConcurrentMap<Object, Symbol> symbols = new ConcurrentHashMap<>(1 << 16);

    /** The two sets hold the classes and the static fields that native code knows by name. */
    public Symbols(Set<ClassInfo> sharedClasses, Set<FieldInfo> sharedStatics) {
        this.sharedClasses = Set.copyOf(sharedClasses);
        this.sharedStatics = Set.copyOf(sharedStatics);
    }

    /** A function that takes the calling thread's state first. */
    public Symbol function(Routine routine) {
        Symbol known = symbols.get(routine);
        if (known != null) {
            return known;
        }
        String name = routine.isRuntimeNative()
                ? RUNTIME_PREFIX + Mangler.method(routine.method())
                : name('j', routine.method());
        return intern(Symbol.ofType("__typeof__(" + prototype("", routine) + ")", name, routine));
    }

    /** The declarator of a function with the routine's signature. */
    public static String prototype(String name, Routine routine) {
        return CText.type(ValueKind.of(routine.result())) + " " + name + "(wn_thread" + parameterTypes(routine) + ")";
    }

    /** Each after a comma. */
    public static String parameterTypes(Routine routine) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < routine.parameters().length(); i++) {
            text.append(',').append(CText.type(ValueKind.of(routine.parameters().charAt(i))));
        }
        return text.toString();
    }

    /** The constant that holds the place of the call's method in the tables of its receivers. */
    public Symbol slot(VirtualTargets call) {
        Symbol known = symbols.get(call);
        if (known != null) {
            return known;
        }
        String name =
                name(call.isThroughInterface() ? 'w' : 'v', call.resolved().method());
        return intern(Symbol.ofType("WN_OWN const long", name, call));
    }

    /** The struct through which a field is reached; for a static field, its variable too. */
    public Symbol field(Field field) {
        Symbol known = symbols.get(field);
        if (known != null) {
            return known;
        }
        if (isShared(field)) {
            String name = Mangler.STATIC_FIELD + Mangler.field(field.info());
            return intern(new Symbol(name, "extern " + storageType(field) + " " + name + ";\n", field));
        }
        String name = field.isStatic()
                ? name('f', field.info())
                : "f" + CText.readable(field.info().name(), 0) + "_" + CText.digits(hash(field.info()), LOCAL_DIGITS);
        String declaration = field.isStatic()
                ? "WN_STATIC(" + name + "," + storageType(field) + ")\n"
                : "WN_FIELD(" + name + "," + storageType(field) + "," + field.offset() + ")\n";
        return intern(new Symbol(name, declaration, field));
    }

    /** Whether the field is a plain variable, as native code declares it. */
    public boolean isShared(Field field) {
        return field.isStatic() && sharedStatics.contains(field.info());
    }

    public String storageType(Field field) {
        return isShared(field) ? CText.type(ValueKind.of(field.storage())) : CText.storageType(field.storage());
    }

    /** The {@code struct clazz} of a type. */
    public Symbol type(JavaType type) {
        Symbol known = symbols.get(type);
        if (known != null) {
            return known;
        }
        JavaType element = type.element();
        String name;
        if (element == null) {
            name = Mangler.classObject(Mangler.primitiveName(type.name().charAt(type.dimensions())), type.dimensions());
        } else if (sharedClasses.contains(element.info())) {
            name = Mangler.classObject(Mangler.className(element.info()), type.dimensions());
        } else {
            name = name('c', type);
        }
        return intern(Symbol.ofType((name.startsWith("class_") ? "extern" : "WN_OWN") + " struct clazz", name, type));
    }

    /** The array of words that holds an image. */
    public Symbol image(StaticImage image) {
        Symbol known = symbols.get(image);
        if (known != null) {
            return known;
        }
        String name = name('o', image.owner());
        return intern(new Symbol(name, "WN_OWN void *" + name + "[];\n", image));
    }

    public Symbol literal(String text) {
        Symbol known = symbols.get(text);
        if (known != null) {
            return known;
        }
        String name = "s_" + CText.digits(CText.hash(0, text), LITERAL_DIGITS);
        return intern(Symbol.ofType("WN_OWN struct winnow_string", name, text));
    }

    private Symbol intern(Symbol created) {
        Symbol known = symbols.putIfAbsent(created.subject(), created);
        return known != null ? known : created;
    }

    /** A name for something of which each type has one; the letter says what. */
    public static String name(char role, JavaType type) {
        return role + simpleName(type.name()) + "_" + CText.digits(CText.hash(0, type.name()), MEMBER_DIGITS);
    }

    private static String name(char role, Member member) {
        return role + simpleName(member.owner().name()) + "_" + CText.readable(member.name(), 0) + "_"
                + CText.digits(hash(member), MEMBER_DIGITS);
    }

    private static long hash(Member member) {
        return CText.hash(CText.hash(CText.hash(0, member.owner().name()), member.name()), member.descriptor());
    }

    private static String simpleName(String className) {
        return CText.readable(className, className.lastIndexOf('/') + 1);
    }
}
