package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.List;
import java.util.Set;

/**
 * How values pass through code that is not followed. A <i>box</i> is an array, or an object that holds what its methods
 * are given and gives it back: a collection, an {@code Optional}, a function, a generic type.
 */
final class Boxes {
    /** Of these, the generic types are boxes. */
    private static final List<String> GENERIC = List.of(
            "java/util/",
            "java/lang/ref/",
            "java/lang/Iterable",
            "java/lang/ThreadLocal",
            "java/lang/ClassValue",
            "java/security/Privileged");

    private static final List<String> OTHERS =
            List.of("java/util/Properties", "java/lang/invoke/MethodType", "java/lang/reflect/", "java/beans/");
    /** The types whose values stand for a class: the class itself, and the members that it declares. */
    private static final Set<String> MIRRORS = words(
            "java/lang/", "Class reflect/Constructor reflect/Method reflect/Field reflect/Executable reflect/Member");
    /** The methods that only look at their arguments. */
    private static final Set<String> QUERIES = words(
            "",
            "get remove removeAll retainAll contains containsAll containsKey containsValue indexOf lastIndexOf equals"
                    + " deepEquals hash hashCode toString deepToString getLength sort");
    /** The methods of members that give a type from a signature. */
    private static final Set<String> SIGNATURES = words(
            "get",
            "Type ReturnType ParameterTypes ExceptionTypes AnnotatedType AnnotatedReturnType AnnotatedParameterTypes"
                    + " ParameterizedType PropertyType IndexedPropertyType");

    private Boxes() {}

    private static Set<String> words(String prefix, String words) {
        return Set.of((prefix + words.replace(" ", " " + prefix)).split(" "));
    }

    static boolean isBox(ClassInfo type) {
        for (ClassInfo supertype : type.supertypes()) {
            String name = supertype.name();
            if (startsWithAny(name, OTHERS) && !isMirror(name)
                    || startsWithAny(name, GENERIC)
                            && supertype.data().attributes().has("Signature")) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    static boolean isCollection(ClassInfo type) {
        return type.isSubtypeOf("java/util/Collection")
                || type.isSubtypeOf("java/util/Map")
                || type.isSubtypeOf("java/util/Iterator")
                || type.isSubtypeOf("java/util/Map$Entry");
    }

    static boolean isMirror(String type) {
        return MIRRORS.contains(type);
    }

    /** A mirror, or else a look-up or a handle, which stands for the classes that it was made from. */
    static boolean standsForClass(String type) {
        return isMirror(type) || type.startsWith("java/lang/invoke/") && !startsWithAny(type, OTHERS);
    }

    /** A method that asks for a {@code Class}, as {@code ClassValue.get} does, may hand it on. */
    static boolean isQuery(Step call) {
        return QUERIES.contains(call.name()) && !call.descriptor().startsWith("(Ljava/lang/Class;")
                || isMirror(call.owner())
                || isRelay(call.owner(), call.name());
    }

    /** Whether the method's generic signature shows that its result is made of its operands. */
    static boolean passesOn(MethodInfo method) {
        String signature = method.attributes().text("Signature");
        if (signature == null || !hasVariable(signature.substring(signature.indexOf(')')))) {
            return false;
        }
        return !method.isStatic() && isCollection(method.owner())
                || signature.startsWith("<")
                        && hasVariable(signature.substring(signature.indexOf('('), signature.indexOf(')')));
    }

    /** Whether a part of a generic signature has a type variable. */
    static boolean hasVariable(String signature) {
        for (int at = signature.indexOf('T'); at >= 0; at = signature.indexOf('T', at + 1)) {
            int before = at - 1;
            while (before >= 0 && "BCDFIJSZ".indexOf(signature.charAt(before)) >= 0) {
                before--;
            }
            if (before < 0 || "()<;[+-".indexOf(signature.charAt(before)) >= 0) {
                return true;
            }
        }
        return false;
    }

    static boolean givesSignatureType(Step call) {
        return SIGNATURES.contains(call.name())
                        && (call.owner().startsWith("java/lang/reflect/")
                                || call.owner().startsWith("java/beans/"))
                || call.name().startsWith("getGeneric") && isMirror(call.owner());
    }

    /** Whether the method calls, reads or writes a member that was found by reflection. */
    static boolean isRelay(String owner, String name) {
        return switch (owner) {
            case "java/lang/reflect/Method" -> name.equals("invoke");
            case "java/lang/reflect/Field" -> name.equals("get");
            case "java/lang/invoke/MethodHandle" -> name.startsWith("invoke");
            case "java/lang/invoke/VarHandle" -> name.startsWith("get") || name.startsWith("compareAndExchange");
            default -> false;
        };
    }
}
