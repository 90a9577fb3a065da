package dev.winnow.translate.abi;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.World;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * The header of one class, as ParparVM's native code expects it. It declares the class's own members, whether or not
 * they are kept, and the inherited ones that native text names under it. So the cull's result does not change it.
 */
final class ClassHeader {
    private static final String STATE = "(struct ThreadLocalData*";

    private final World world;
    private final NativeSurface surface;
    private final ClassInfo type;
    private final String name;
    private final StringBuilder out = new StringBuilder(4096);

    /** Keeps members whose names collide from being declared twice, with different types. */
    private final Set<String> declared = new HashSet<>();

    private ClassHeader(World world, NativeSurface surface, ClassInfo type) {
        this.world = world;
        this.surface = surface;
        this.type = type;
        this.name = Mangler.className(type);
    }

    static String text(World world, NativeSurface surface, ClassInfo type) {
        return new ClassHeader(world, surface, type).write();
    }

    private String write() {
        out.append("#ifndef WINNOW_HEADER_")
                .append(name)
                .append("\n#define WINNOW_HEADER_")
                .append(name);
        out.append("\n#include \"cn1_globals.h\"\n");
        for (ClassInfo supertype : type.directSupertypes()) {
            if (surface.classes().contains(supertype)) {
                out.append("#include \"").append(Mangler.className(supertype)).append(".h\"\n");
            }
        }
        out.append("#ifdef __cplusplus\nextern \"C\" {\n#endif\n");
        writeClass();
        for (ClassInfo supertype : type.supertypes()) {
            for (FieldInfo field : supertype.fields()) {
                if (supertype == type || !field.isPrivate() && surface.mentions(Mangler.field(type, field))) {
                    writeField(field);
                }
            }
            for (MethodInfo method : supertype.methods()) {
                boolean inherited = !method.isPrivate()
                        && !method.name().startsWith("<")
                        && !(supertype.isInterface() && method.isStatic());
                if (supertype == type || inherited && surface.mentions(Mangler.method(type, method))) {
                    writeMethod(method);
                }
            }
        }
        return out.append("#ifdef __cplusplus\n}\n#endif\n#endif\n").toString();
    }

    private void writeClass() {
        for (int dimensions = 0; dimensions <= Mangler.MAX_NAMED_DIMENSIONS; dimensions++) {
            out.append("extern struct clazz ")
                    .append(Mangler.classObject(name, dimensions))
                    .append(";\n");
        }
        out.append("struct ").append(Mangler.STRUCT).append(name);
        out.append(" {\n    struct clazz *__codenameOneParentClsReference;\n");
        Set<String> members = new HashSet<>();
        for (Field field : world.layout(type).instanceFields()) {
            String member = Mangler.field(field.info());
            boolean named = CText.isIdentifier(member) && members.add(member);
            out.append("    ");
            out.append(Field.sizeOf(field.storage()) < 4 ? CText.storageType(field.storage()) : cType(field.storage()));
            out.append(field.isVolatile() ? " WINNOW_VOLATILE " : " ");
            out.append(named ? member : "unnamed" + field.offset()).append(";\n");
        }
        out.append("};\n");
        declare('V', Mangler.STATIC_INITIALIZER + name, STATE + ")");
        declare('L', Mangler.NEW_ARRAY + name, STATE + ",JAVA_INT)");
        if (type.isConcrete()) {
            declare('L', Mangler.NEW + name, STATE + ")");
            if (type.method("<init>", "()V") != null) {
                declare('L', Mangler.NEW_INSTANCE + name, STATE + ")");
            }
        }
    }

    private void writeField(FieldInfo field) {
        String symbol = Mangler.field(type, field);
        char storage = field.descriptor().charAt(0);
        if (!CText.isIdentifier(symbol) || !declared.add(symbol)) {
            return;
        }
        if (!field.isStatic()) {
            declare(storage, Mangler.GET_FIELD + symbol, "(JAVA_OBJECT)");
            declare('V', Mangler.SET_FIELD + symbol, STATE + "," + cType(storage) + ",JAVA_OBJECT)");
            acceptWithoutState(Mangler.SET_FIELD + symbol, "WINNOW_FIELD_ARGUMENTS");
            return;
        }
        // Native code calls a getter both with and without the thread's state.
        String getter = Mangler.GET_STATIC + symbol;
        declare(storage, getter, "(void)");
        out.append("#define ").append(getter).append("(...) (").append(getter).append(")()\n");
        if (field.constantValue() == null) {
            declare('V', Mangler.SET_STATIC + symbol, STATE + "," + cType(storage) + ")");
            acceptWithoutState(Mangler.SET_STATIC + symbol, "WINNOW_STATIC_ARGUMENTS");
        }
        String variable = Mangler.STATIC_FIELD + Mangler.field(field);
        if (field.owner() == type) {
            out.append("extern ")
                    .append(cType(storage))
                    .append(' ')
                    .append(variable)
                    .append(";\n");
        } else {
            out.append("#define ")
                    .append(Mangler.STATIC_FIELD)
                    .append(symbol)
                    .append(' ')
                    .append(variable)
                    .append('\n');
        }
    }

    private void acceptWithoutState(String setter, String arguments) {
        out.append("#define ").append(setter).append("(...) ").append(setter);
        out.append('(').append(arguments).append("(__VA_ARGS__))\n");
    }

    private void writeMethod(MethodInfo method) {
        String symbol = Mangler.method(type, method);
        if (!CText.isIdentifier(symbol) || !declared.add(symbol)) {
            return;
        }
        StringBuilder parameters = new StringBuilder(method.isStatic() ? STATE : STATE + ",JAVA_OBJECT");
        for (Type parameter : Type.getArgumentTypes(method.descriptor())) {
            parameters.append(',').append(cType(parameter.getDescriptor().charAt(0)));
        }
        char result = Type.getReturnType(method.descriptor()).getDescriptor().charAt(0);
        String list = parameters.append(')').toString();
        declare(result, symbol, list);
        if (!method.isStatic()
                && !method.isConstructor()
                && (type.isInterface() || surface.mentions(Mangler.VIRTUAL + symbol))) {
            declare(result, Mangler.VIRTUAL + symbol, list);
        }
    }

    private void declare(char result, String symbol, String parameters) {
        out.append(cType(result)).append(' ').append(symbol).append(parameters).append(";\n");
    }

    private static String cType(char descriptor) {
        return descriptor == 'L' || descriptor == '[' ? "JAVA_OBJECT" : Mangler.primitiveName(descriptor);
    }
}
