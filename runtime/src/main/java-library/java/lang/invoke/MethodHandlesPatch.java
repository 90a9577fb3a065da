package java.lang.invoke;

import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import jdk.internal.reflect.CallerSensitive;
import jdk.internal.reflect.Reflection;

/** Handles without the JDK's lambda forms, which need classes to be defined as the program runs. */
@Unsupported(".*")
final class MethodHandlesPatch {
    private static final String MISMATCH = "the types of the handles do not match";

    @Removed
    private static native void clinit();

    @CallerSensitive
    public static MethodHandles$LookupPatch lookup() {
        return new MethodHandles$LookupPatch(Reflection.getCallerClass(), null, MethodHandles$LookupPatch.ALL_RIGHTS);
    }

    public static MethodHandles$LookupPatch privateLookupIn(Class<?> type, MethodHandles$LookupPatch caller)
            throws IllegalAccessException {
        Class<?> user = caller.lookupClass();
        if (type.getClassLoader() == null
                && user.getClassLoader() != null
                && !type.getModule().isOpen(type.getPackageName(), user.getModule())) {
            throw new IllegalAccessException(
                    type.getModule() + " does not open " + type.getPackageName() + " to " + user.getModule());
        }
        return new MethodHandles$LookupPatch(
                type, null, MethodHandles$LookupPatch.ALL_RIGHTS & ~MethodHandles.Lookup.ORIGINAL);
    }

    public static VarHandlePatch arrayElementVarHandle(Class<?> arrayType) {
        return new Variables.Element(requireArray(arrayType));
    }

    public static VarHandlePatch byteArrayViewVarHandle(Class<?> arrayType, ByteOrder order) {
        return new Variables.View(requireArray(arrayType), order);
    }

    public static VarHandlePatch byteBufferViewVarHandle(Class<?> arrayType, ByteOrder order) {
        return new Variables.BufferView(requireArray(arrayType), order);
    }

    public static MethodHandles$LookupPatch publicLookup() {
        return new MethodHandles$LookupPatch(Object.class, null, MethodHandles.Lookup.UNCONDITIONAL);
    }

    public static MethodHandlePatch arrayConstructor(Class<?> arrayType) {
        Class<?> element = requireArray(arrayType).getComponentType();
        return Handles.of(
                MethodType.methodType(arrayType, int.class), values -> Array.newInstance(element, (Integer) values[0]));
    }

    public static MethodHandlePatch arrayLength(Class<?> arrayType) {
        return Handles.of(
                MethodType.methodType(int.class, requireArray(arrayType)), values -> Array.getLength(values[0]));
    }

    public static MethodHandlePatch arrayElementGetter(Class<?> arrayType) {
        VarHandlePatch elements = arrayElementVarHandle(arrayType);
        return Handles.of(
                MethodType.methodType(elements.varType(), arrayType, int.class),
                values -> elements.loadObject(values[0], elements.placeOf(values[0], (Integer) values[1]), true));
    }

    public static MethodHandlePatch arrayElementSetter(Class<?> arrayType) {
        VarHandlePatch elements = arrayElementVarHandle(arrayType);
        return Handles.of(MethodType.methodType(void.class, arrayType, int.class, elements.varType()), values -> {
            elements.storeObject(values[0], elements.placeOf(values[0], (Integer) values[1]), true, values[2]);
            return null;
        });
    }

    public static MethodHandlePatch invoker(MethodType type) {
        return invoker(type, false);
    }

    public static MethodHandlePatch exactInvoker(MethodType type) {
        return invoker(type, true);
    }

    private static MethodHandlePatch invoker(MethodType type, boolean isExact) {
        return Handles.of(type.insertParameterTypes(0, MethodHandle.class), values -> ((MethodHandlePatch) values[0])
                .invokeAs(type, isExact, Arrays.copyOfRange(values, 1, values.length)));
    }

    public static MethodHandlePatch spreadInvoker(MethodType type, int leading) {
        return invoker(type).asSpreader(Object[].class, type.parameterCount() - leading);
    }

    public static MethodHandlePatch constant(Class<?> type, Object value) {
        Handles.require(type != void.class, "void type");
        Object converted = Handles.convert(value, type, false);
        return Handles.of(MethodType.methodType(type), values -> converted);
    }

    public static MethodHandlePatch identity(Class<?> type) {
        return Handles.of(MethodType.methodType(type, type), values -> values[0]);
    }

    public static MethodHandlePatch zero(Class<?> type) {
        return empty(MethodType.methodType(type));
    }

    public static MethodHandlePatch empty(MethodType type) {
        return Handles.of(type, values -> Handles.zero(type.returnType()));
    }

    public static MethodHandlePatch throwException(Class<?> result, Class<? extends Throwable> thrown) {
        return Handles.of(MethodType.methodType(result, thrown), values -> {
            throw (Throwable) values[0];
        });
    }

    public static MethodHandlePatch explicitCastArguments(MethodHandlePatch target, MethodType type) {
        if (type.parameterCount() != target.type().parameterCount()) {
            throw new WrongMethodTypeException("cannot explicitly cast " + target + " to " + type);
        }
        return Handles.converting(target, type, true);
    }

    public static MethodHandlePatch permuteArguments(MethodHandlePatch target, MethodType type, int... order) {
        int[] sources = order.clone();
        MethodType inner = target.type();
        boolean fits = sources.length == inner.parameterCount() && type.returnType() == inner.returnType();
        for (int i = 0; fits && i < sources.length; i++) {
            fits = Handles.hasAt(type, sources[i], MethodType.methodType(void.class, inner.parameterType(i)));
        }
        Handles.require(fits, "bad reorder array");
        return Handles.of(type, values -> {
            Object[] permuted = new Object[sources.length];
            for (int i = 0; i < permuted.length; i++) {
                permuted[i] = values[sources[i]];
            }
            return target.call(permuted);
        });
    }

    public static MethodHandlePatch insertArguments(MethodHandlePatch target, int at, Object... given) {
        MethodType inner = target.type();
        Handles.require(at >= 0 && at + given.length <= inner.parameterCount(), "no argument type to append");
        Object[] bound = new Object[given.length];
        for (int i = 0; i < bound.length; i++) {
            bound[i] = Handles.convert(given[i], inner.parameterType(at + i), false);
        }
        return Handles.of(
                inner.dropParameterTypes(at, at + bound.length),
                values -> target.call(Handles.splice(values, at, 0, bound)));
    }

    public static MethodHandlePatch dropArguments(MethodHandlePatch target, int at, List<Class<?>> types) {
        return dropArguments(target, at, types.toArray(new Class<?>[0]));
    }

    public static MethodHandlePatch dropArguments(MethodHandlePatch target, int at, Class<?>... types) {
        Handles.require(at >= 0 && at <= target.type().parameterCount(), "no argument type to remove");
        return Handles.of(
                target.type().insertParameterTypes(at, types),
                values -> target.call(Handles.splice(values, at, types.length, new Object[0])));
    }

    public static MethodHandlePatch dropReturn(MethodHandlePatch target) {
        return target.asFixedArity().asType(target.type().changeReturnType(void.class));
    }

    public static MethodHandlePatch filterArguments(MethodHandlePatch target, int at, MethodHandlePatch... filters) {
        MethodHandlePatch filtered = target;
        // The outermost runs first.
        for (int i = filters.length - 1; i >= 0; i--) {
            if (filters[i] != null) {
                MethodType type = filters[i].type();
                Handles.require(type.parameterCount() == 1 && type.returnType() != void.class, MISMATCH);
                filtered = collectArguments(filtered, at + i, filters[i]);
            }
        }
        return filtered;
    }

    public static MethodHandlePatch collectArguments(MethodHandlePatch target, int at, MethodHandlePatch filter) {
        int count = filter.type().parameterCount();
        return Handles.of(
                withoutResultOf(filter, target, at)
                        .insertParameterTypes(at, filter.type().parameterArray()),
                values -> target.call(Handles.splice(
                        values, at, count, Handles.resultOf(filter, Handles.callWithPart(filter, values, at)))));
    }

    /** The target's type, less the parameter that takes the other's result unless that is void. */
    private static MethodType withoutResultOf(MethodHandlePatch other, MethodHandlePatch target, int at) {
        Class<?> result = other.type().returnType();
        MethodType taken = result == void.class ? MethodType.methodType(result) : MethodType.methodType(result, result);
        Handles.require(Handles.hasAt(target.type(), at, taken), MISMATCH);
        return target.type().dropParameterTypes(at, at + taken.parameterCount());
    }

    public static MethodHandlePatch filterReturnValue(MethodHandlePatch target, MethodHandlePatch filter) {
        Handles.require(withoutResultOf(target, filter, 0).parameterCount() == 0, MISMATCH);
        return collectArguments(filter, 0, target);
    }

    public static MethodHandlePatch foldArguments(MethodHandlePatch target, MethodHandlePatch combiner) {
        return foldArguments(target, 0, combiner);
    }

    public static MethodHandlePatch foldArguments(MethodHandlePatch target, int at, MethodHandlePatch combiner) {
        MethodType type = withoutResultOf(combiner, target, at);
        Handles.require(Handles.hasAt(type, at, combiner.type()), MISMATCH);
        return Handles.of(
                type,
                values -> target.call(Handles.splice(
                        values, at, 0, Handles.resultOf(combiner, Handles.callWithPart(combiner, values, at)))));
    }

    public static MethodHandlePatch guardWithTest(
            MethodHandlePatch test, MethodHandlePatch target, MethodHandlePatch fallback) {
        MethodType type = target.type();
        Handles.require(
                type == fallback.type()
                        && test.type().returnType() == boolean.class
                        && Handles.hasAt(type, 0, test.type()),
                MISMATCH);
        return Handles.of(
                type, values -> ((Boolean) Handles.callWithPart(test, values, 0) ? target : fallback).call(values));
    }

    public static MethodHandlePatch catchException(
            MethodHandlePatch target, Class<? extends Throwable> caught, MethodHandlePatch handler) {
        MethodType type = target.type();
        requireHandler(handler, caught, 1, type);
        return Handles.of(type, values -> {
            try {
                return target.call(values.clone());
            } catch (Throwable thrown) {
                if (!caught.isInstance(thrown)) {
                    throw thrown;
                }
                return Handles.callWithPart(handler, Handles.splice(values, 0, 0, new Object[] {thrown}), 0);
            }
        });
    }

    private static void requireHandler(MethodHandlePatch handler, Class<?> caught, int leading, MethodType guarded) {
        MethodType type = handler.type();
        Handles.require(
                type.parameterCount() >= leading
                        && (caught == null || type.parameterType(0).isAssignableFrom(caught))
                        && type.returnType() == guarded.returnType()
                        && Handles.hasAt(guarded, 0, type.dropParameterTypes(0, leading)),
                MISMATCH);
    }

    public static MethodHandlePatch tryFinally(MethodHandlePatch target, MethodHandlePatch cleanup) {
        MethodType type = target.type();
        requireHandler(cleanup, null, type.returnType() == void.class ? 1 : 2, type);
        return Handles.of(type, values -> {
            Throwable thrown = null;
            Object result = Handles.zero(type.returnType());
            try {
                result = target.call(values.clone());
            } catch (Throwable any) {
                thrown = any;
            }
            Object[] first = {cleanup.type().parameterType(0).cast(thrown)};
            Object[] outcome = Handles.splice(Handles.resultOf(target, result), 0, 0, first);
            result = Handles.callWithPart(cleanup, Handles.splice(values, 0, 0, outcome), 0);
            if (thrown != null) {
                throw thrown;
            }
            return result;
        });
    }

    private static Class<?> requireArray(Class<?> type) {
        if (!type.isArray()) {
            throw new IllegalArgumentException("not an array: " + type);
        }
        return type;
    }
}
