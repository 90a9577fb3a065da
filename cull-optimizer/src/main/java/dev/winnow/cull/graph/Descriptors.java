package dev.winnow.cull.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.objectweb.asm.Type;

/** JVMS 4.3. Checked as a member is read, so that no later stage meets a descriptor that it cannot take apart. */
public final class Descriptors {
    private static final int INVALID = -1;

    private Descriptors() {}

    /** The classes that a field's or method's descriptor names, also as the elements of arrays. */
    public static List<String> classNames(String descriptor) {
        List<String> names = new ArrayList<>(2);
        for (int start = descriptor.indexOf('L'), end;
                start >= 0 && (end = descriptor.indexOf(';', start)) >= 0;
                start = descriptor.indexOf('L', end)) {
            names.add(descriptor.substring(start + 1, end));
        }
        return names;
    }

    public static boolean isOfField(String descriptor) {
        return endOfType(descriptor, 0) == descriptor.length();
    }

    public static boolean isOfMethod(String descriptor) {
        int length = descriptor.length();
        int at = length > 0 && descriptor.charAt(0) == '(' ? 1 : INVALID;
        while (at != INVALID && at < length && descriptor.charAt(at) != ')') {
            at = endOfType(descriptor, at);
        }
        return at != INVALID
                && (at + 2 == length && descriptor.charAt(at + 1) == 'V' || endOfType(descriptor, at + 1) == length);
    }

    private static int endOfType(String descriptor, int start) {
        for (int at = start; at < descriptor.length(); at++) {
            switch (descriptor.charAt(at)) {
                case '[':
                    continue;
                case 'Z', 'B', 'C', 'S', 'I', 'J', 'F', 'D':
                    return at + 1;
                case 'L':
                    int end = descriptor.indexOf(';', at);
                    return end > at + 1 ? end + 1 : INVALID;
                default:
                    return INVALID;
            }
        }
        return INVALID;
    }

    /**
     * Such as {@code a.B.size(int,long):long} or {@code a.B.count:int}. It has the type, because a class file may have
     * members that differ in nothing else.
     */
    public static String fullName(ClassInfo owner, String name, String descriptor) {
        if (!descriptor.startsWith("(")) {
            return owner + "." + name + ":" + Type.getType(descriptor).getClassName();
        }
        StringJoiner parameters = new StringJoiner(",", "(", "):");
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            parameters.add(parameter.getClassName());
        }
        return owner + "." + name + parameters + Type.getReturnType(descriptor).getClassName();
    }
}
