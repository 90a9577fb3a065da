package dev.winnow.cull.abi;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.Locale;
import org.objectweb.asm.Type;

/**
 * ParparVM's names for Java classes and members, which native code depends on. Different items can get the same name,
 * so names cannot be turned back.
 */
public final class Mangler {
    public static final String VIRTUAL = "virtual_";
    public static final String NEW = "__NEW_";
    public static final String NEW_INSTANCE = "__NEW_INSTANCE_";
    public static final String NEW_ARRAY = "__NEW_ARRAY_";
    public static final String STATIC_INITIALIZER = "__STATIC_INITIALIZER_";
    public static final String GET_FIELD = "get_field_";
    public static final String SET_FIELD = "set_field_";
    public static final String GET_STATIC = "get_static_";
    public static final String SET_STATIC = "set_static_";
    public static final String STATIC_FIELD = "STATIC_FIELD_";
    public static final String STRUCT = "obj__";

    /** Array classes have names and ids up to this depth. */
    public static final int MAX_NAMED_DIMENSIONS = 3;

    private Mangler() {}

    /** The C type for a primitive descriptor, such as {@code JAVA_INT}; it also names the elements of arrays. */
    public static String primitiveName(char descriptor) {
        return "JAVA_" + Type.getType(String.valueOf(descriptor)).getClassName().toUpperCase(Locale.ROOT);
    }

    /** The class object of a mangled class or primitive name, or of an array of that. */
    public static String classObject(String element, int dimensions) {
        return dimensions == 0 ? "class__" + element : "class_array" + dimensions + "__" + element;
    }

    /** The macro for the id of the same. */
    public static String classId(String element, int dimensions) {
        return dimensions == 0 ? "cn1_class_id_" + element : "cn1_array_" + dimensions + "_id_" + element;
    }

    public static String className(String internalName) {
        return internalName.replace('/', '_').replace('$', '_');
    }

    public static String className(ClassInfo type) {
        return className(type.name());
    }

    public static String method(MethodInfo method) {
        return method(method.owner(), method);
    }

    /** The name under a class that declares or inherits the method. */
    public static String method(ClassInfo namedUnder, MethodInfo method) {
        return className(namedUnder) + methodName(method) + signature(method);
    }

    public static String field(FieldInfo field) {
        return field(field.owner(), field);
    }

    /** The struct member's name, and what follows the prefix of an accessor. */
    public static String field(ClassInfo namedUnder, FieldInfo field) {
        return className(namedUnder) + fieldName(field);
    }

    static String fieldName(FieldInfo field) {
        return "_" + field.name().replace('$', '_');
    }

    static String methodName(MethodInfo method) {
        return switch (method.name()) {
            case "<init>" -> "___INIT____";
            case "<clinit>" -> "___CLINIT____";
            default -> "_" + method.name().replace('-', '_') + "__";
        };
    }

    static String signature(MethodInfo method) {
        StringBuilder signature = new StringBuilder();
        for (Type parameter : Type.getArgumentTypes(method.descriptor())) {
            signature.append('_').append(token(parameter));
        }
        Type result = Type.getReturnType(method.descriptor());
        if (result.getSort() != Type.VOID) {
            signature.append("_R_").append(token(result));
        }
        return signature.toString();
    }

    private static String token(Type type) {
        boolean array = type.getSort() == Type.ARRAY;
        Type element = array ? type.getElementType() : type;
        String name = element.getSort() == Type.OBJECT ? className(element.getInternalName()) : element.getClassName();
        return array ? name + "_" + type.getDimensions() + "ARRAY" : name;
    }
}
