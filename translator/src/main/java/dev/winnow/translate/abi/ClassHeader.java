package dev.winnow.translate.abi;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;

/** The header of one class, as ParparVM's native code expects it: its struct, its class objects and its exports. */
final class ClassHeader {
    private static final String STATE = "(struct ThreadLocalData*";

    private final World world;
    private final NativeSurface surface;
    private final ClassInfo type;
    private final String name;
    private final StringBuilder out = new StringBuilder(4096);

    private ClassHeader(World world, NativeSurface surface, ClassInfo type) {
        this.world = world;
        this.surface = surface;
        this.type = type;
        this.name = Mangler.className(type);
    }

    static String text(
            World world, NativeSurface surface, ClassInfo type, List<String> classObjects, List<Export> exports) {
        return new ClassHeader(world, surface, type).write(classObjects, exports);
    }

    private String write(List<String> classObjects, List<Export> exports) {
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
        for (String classObject : classObjects) {
            out.append("extern struct clazz ").append(classObject).append(";\n");
        }
        writeStruct();
        for (Export export : exports) {
            write(export);
        }
        return out.append("#ifdef __cplusplus\n}\n#endif\n#endif\n").toString();
    }

    private void writeStruct() {
        out.append("struct ").append(Mangler.STRUCT).append(name);
        out.append(" {\n    struct clazz *__codenameOneParentClsReference;\n");
        Set<String> members = new HashSet<>();
        for (Field field : world.layout(type).instanceFields()) {
            String member = Mangler.field(field.info());
            boolean named = CText.isIdentifier(member) && members.add(member);
            out.append("    ");
            out.append(Field.sizeOf(field.storage()) < 4 ? CText.storageType(field.storage()) : cType(field.storage()));
            out.append(surface.isWritableMember(field.info()) ? "" : " const");
            out.append(field.isVolatile() ? " WINNOW_VOLATILE " : " ");
            out.append(named ? member : "unnamed" + field.offset()).append(";\n");
        }
        out.append("};\n");
    }

    private void write(Export export) {
        String symbol = export.symbol();
        switch (export.form()) {
            case CALL, VIRTUAL_CALL, NATIVE -> writeMethod(symbol, export.method());
            case ALIAS -> define(symbol, Mangler.method(export.method()));
            case GET -> writeGetter(symbol, export.field());
            case SET -> writeSetter(symbol, export.field());
            case STORAGE -> writeStorage(symbol, export.field());
            case NEW, NEW_INSTANCE -> declare('L', symbol, STATE + ")");
            case NEW_ARRAY -> declare('L', symbol, STATE + ",JAVA_INT)");
            case STATIC_INITIALIZER -> declare('V', symbol, STATE + ")");
        }
    }

    private void writeMethod(String symbol, MethodInfo method) {
        StringBuilder parameters = new StringBuilder(method.isStatic() ? STATE : STATE + ",JAVA_OBJECT");
        for (Type parameter : Type.getArgumentTypes(method.descriptor())) {
            parameters.append(',').append(cType(parameter.getDescriptor().charAt(0)));
        }
        declare(method.typeInitial(), symbol, parameters.append(')').toString());
    }

    /** Native code calls that of a static field both with and without the thread's state. */
    private void writeGetter(String symbol, FieldInfo field) {
        declare(field.typeInitial(), symbol, field.isStatic() ? "(void)" : "(JAVA_OBJECT)");
        if (field.isStatic()) {
            define(symbol + "(...)", symbol + "()");
        }
    }

    /** It does so with every setter. */
    private void writeSetter(String symbol, FieldInfo field) {
        declare('V', symbol, STATE + "," + cType(field.typeInitial()) + (field.isStatic() ? ")" : ",JAVA_OBJECT)"));
        String arguments = field.isStatic() ? "WINNOW_STATIC_ARGUMENTS" : "WINNOW_FIELD_ARGUMENTS";
        define(symbol + "(...)", symbol + "(" + arguments + "(__VA_ARGS__))");
    }

    private void writeStorage(String symbol, FieldInfo field) {
        String variable = Mangler.STATIC_FIELD + Mangler.field(field);
        out.append("extern ")
                .append(cType(field.typeInitial()))
                .append(' ')
                .append(variable)
                .append(";\n");
        if (field.owner() != type) {
            define(symbol, variable);
        }
    }

    private void define(String macro, String body) {
        out.append("#define ").append(macro).append(' ').append(body).append('\n');
    }

    private void declare(char result, String symbol, String parameters) {
        out.append(cType(result)).append(' ').append(symbol).append(parameters).append(";\n");
    }

    private static String cType(char descriptor) {
        return descriptor == 'L' || descriptor == '[' ? "JAVA_OBJECT" : Mangler.primitiveName(descriptor);
    }
}
