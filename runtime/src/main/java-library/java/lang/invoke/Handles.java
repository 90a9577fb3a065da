package java.lang.invoke;

import java.util.Arrays;
import java.util.Objects;
import jdk.internal.misc.Primitives;

/** The kinds of {@code MethodHandle}, and the conversions of their values. */
final class Handles {
    private Handles() {}

    interface Body {
        Object call(Object[] arguments) throws Throwable;
    }

    static MethodHandlePatch of(MethodType type, Body body) {
        return new MethodHandlePatch(type) {
            @Override
            Object call(Object[] arguments) throws Throwable {
                return body.call(arguments);
            }
        };
    }

    static final class Varargs extends MethodHandlePatch {
        private final MethodHandlePatch target;
        private final Class<?> arrayType;

        Varargs(MethodHandlePatch target, Class<?> arrayType) {
            super(target.type());
            this.target = target;
            this.arrayType = arrayType;
        }

        @Override
        Object call(Object[] arguments) throws Throwable {
            return target.call(arguments);
        }

        @Override
        MethodHandlePatch adapt(MethodType wanted) {
            int trailing = wanted.parameterCount() - type().parameterCount() + 1;
            boolean passesArray =
                    trailing == 1 && type().lastParameterType().isAssignableFrom(wanted.lastParameterType());
            return (passesArray || trailing < 0 ? target : target.asCollector(arrayType, trailing)).asType(wanted);
        }

        @Override
        public boolean isVarargsCollector() {
            return true;
        }

        @Override
        public MethodHandlePatch asFixedArity() {
            return target;
        }
    }

    /** @param isExplicit whether primitives are narrowed too, and null stands for zero */
    static MethodHandlePatch converting(MethodHandlePatch target, MethodType outer, boolean isExplicit) {
        MethodType inner = target.type();
        return of(outer, arguments -> {
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = convert(arguments[i], inner.parameterType(i), isExplicit);
            }
            Object result = target.call(arguments);
            Class<?> wanted = outer.returnType();
            return wanted == void.class || inner.returnType() == void.class
                    ? zero(wanted)
                    : convert(result, wanted, isExplicit);
        });
    }

    static Object convert(Object value, Class<?> type, boolean isExplicit) {
        char kind = Primitives.kindOf(type);
        if (kind == 'L') {
            return type.cast(value);
        }
        char given = Primitives.kindOfBox(isExplicit ? value : Objects.requireNonNull(value));
        if (Primitives.widens(given, kind)) {
            return given == kind ? value : Primitives.box(Primitives.unbox(value, kind), kind);
        }
        if (!isExplicit || value != null && given == 'L') {
            throw new ClassCastException("Cannot cast " + value.getClass().getName() + " to "
                    + zero(type).getClass().getName());
        }
        return value == null ? zero(type) : narrow(value, given, kind);
    }

    private static Object narrow(Object value, char given, char kind) {
        Number number = value instanceof Number own ? own : (Number) Primitives.unbox(value, given);
        return switch (kind) {
            case 'F' -> Float.valueOf(number.floatValue());
            case 'D' -> Double.valueOf(number.doubleValue());
            case 'J' -> Long.valueOf(number.longValue());
            default -> Primitives.box(number.intValue() & (kind == 'Z' ? 1 : -1), kind);
        };
    }

    static Object zero(Class<?> type) {
        return type.isPrimitive() && type != void.class ? Primitives.box(0, Primitives.kindOf(type)) : null;
    }

    /** A copy in which the inserted values take the place of so many others. */
    static Object[] splice(Object[] values, int at, int removed, Object[] inserted) {
        Object[] spliced = new Object[values.length - removed + inserted.length];
        System.arraycopy(values, 0, spliced, 0, at);
        System.arraycopy(inserted, 0, spliced, at, inserted.length);
        System.arraycopy(values, at + removed, spliced, at + inserted.length, values.length - at - removed);
        return spliced;
    }

    /** Calls the handle with as many of the values as it takes, from that index on. */
    static Object callWithPart(MethodHandlePatch handle, Object[] values, int from) throws Throwable {
        return handle.call(Arrays.copyOfRange(values, from, from + handle.type().parameterCount()));
    }

    /** The handle's result as arguments for another: none if it is void. */
    static Object[] resultOf(MethodHandlePatch handle, Object result) {
        return handle.type().returnType() == void.class ? new Object[0] : new Object[] {result};
    }

    /** Whether the type's parameters from that index on start with those of the part. */
    static boolean hasAt(MethodType type, int from, MethodType part) {
        boolean matches = from >= 0 && from + part.parameterCount() <= type.parameterCount();
        for (int i = 0; matches && i < part.parameterCount(); i++) {
            matches = type.parameterType(from + i) == part.parameterType(i);
        }
        return matches;
    }

    static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
