package java.lang.invoke;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import jdk.internal.misc.Unsafe;

/**
 * A handle is interpreted: it takes its arguments in an array, each primitive in just its own box. Each call of {@code
 * invoke} or {@code invokeExact} becomes a bridge to {@link #invokeAs}.
 */
@Natives("invoke|invokeExact")
@Unsupported(".*")
abstract class MethodHandlePatch {
    @Existing
    private MethodType type;

    /** What the last call of another type went through. */
    private MethodHandlePatch adapted;

    @Removed
    private static native void clinit();

    MethodHandlePatch(MethodType type) {
        this.type = type;
    }

    @Existing
    public native MethodType type();

    /** Gives null for void. The array is the handle's to change. */
    abstract Object call(Object[] arguments) throws Throwable;

    final Object invokeAs(MethodType called, boolean isExact, Object[] arguments) throws Throwable {
        if (isExact && called != type) {
            throw new WrongMethodTypeException(
                    Vm.release() < 21
                            ? "expected " + type + " but found " + called
                            : "handle's method type " + type + " but found " + called);
        }
        return asType(called).call(arguments);
    }

    public Object invokeWithArguments(Object... arguments) throws Throwable {
        Object[] own = arguments == null ? new Object[0] : Arrays.copyOf(arguments, arguments.length, Object[].class);
        return asType(MethodType.genericMethodType(own.length)).call(own);
    }

    public Object invokeWithArguments(List<?> arguments) throws Throwable {
        return invokeWithArguments(arguments.toArray());
    }

    public MethodHandlePatch asType(MethodType wanted) {
        MethodHandlePatch known = wanted == type ? this : adapted;
        if (known == null || known.type != wanted) {
            known = adapt(wanted);
            Unsafe.getUnsafe().storeFence();
            adapted = known;
        }
        return known;
    }

    MethodHandlePatch adapt(MethodType wanted) {
        if (!type.isConvertibleTo(wanted)) {
            throw new WrongMethodTypeException("cannot convert " + this + " to " + wanted);
        }
        return Handles.converting(this, wanted, false);
    }

    public MethodHandlePatch bindTo(Object receiver) {
        if (type.parameterCount() == 0 || type.parameterType(0).isPrimitive()) {
            throw new IllegalArgumentException("no leading reference parameter");
        }
        return MethodHandlesPatch.insertArguments(this, 0, new Object[] {receiver});
    }

    public MethodHandlePatch asSpreader(Class<?> arrayType, int length) {
        return asSpreader(type.parameterCount() - length, arrayType, length);
    }

    public MethodHandlePatch asSpreader(int at, Class<?> arrayType, int length) {
        Handles.require(
                arrayType.isArray() && at >= 0 && length >= 0 && at + length <= type.parameterCount(), "bad spread");
        MethodType outer = type.dropParameterTypes(at, at + length);
        MethodHandlePatch target =
                asType(outer.insertParameterTypes(at, Collections.nCopies(length, arrayType.getComponentType())));
        return Handles.of(outer.insertParameterTypes(at, arrayType), arguments -> {
            Object array = arguments[at];
            Handles.require(
                    array == null && length == 0 || Array.getLength(array) == length,
                    "array is not of length " + length);
            Object[] elements = new Object[length];
            for (int i = 0; i < length; i++) {
                elements[i] = Array.get(array, i);
            }
            return target.call(Handles.splice(arguments, at, 1, elements));
        });
    }

    public MethodHandlePatch asCollector(Class<?> arrayType, int length) {
        return asCollector(type.parameterCount() - 1, arrayType, length);
    }

    public MethodHandlePatch asCollector(int at, Class<?> arrayType, int length) {
        requireArrayAt(at, arrayType);
        Class<?> element = arrayType.getComponentType();
        MethodType collecting =
                type.dropParameterTypes(at, at + 1).insertParameterTypes(at, Collections.nCopies(length, element));
        return Handles.of(collecting, arguments -> {
            Object array = Array.newInstance(element, length);
            for (int i = 0; i < length; i++) {
                Array.set(array, i, arguments[at + i]);
            }
            return call(Handles.splice(arguments, at, length, new Object[] {array}));
        });
    }

    private void requireArrayAt(int at, Class<?> arrayType) {
        Handles.require(
                arrayType.isArray()
                        && at >= 0
                        && at < type.parameterCount()
                        && type.parameterType(at).isAssignableFrom(arrayType),
                "array type not assignable to argument");
    }

    public MethodHandlePatch asVarargsCollector(Class<?> arrayType) {
        requireArrayAt(type.parameterCount() - 1, arrayType);
        return new Handles.Varargs(asFixedArity(), arrayType);
    }

    public MethodHandlePatch withVarargs(boolean isVarargs) {
        return isVarargs ? asVarargsCollector(type.lastParameterType()) : asFixedArity();
    }

    public boolean isVarargsCollector() {
        return false;
    }

    public MethodHandlePatch asFixedArity() {
        return this;
    }

    @Override
    public String toString() {
        return "MethodHandle" + type;
    }
}
