package java.lang.reflect;

import jdk.internal.misc.Primitives;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.ConstructorAccessor;
import jdk.internal.reflect.MethodAccessor;

/** Calls a method or constructor, through a C function that all of its signature share. */
public final class Invoker implements MethodAccessor, ConstructorAccessor {
    private final Executable member;
    private final Class<?> owner;
    private final Class<?>[] parameters;

    /** Of each parameter, as {@link Primitives} has them. */
    private final char[] kinds;

    private final char result;
    private final int firstArgument;

    /** What a constructor makes. For serialization, that is a subclass of its owner. */
    private final Class<?> made;

    /** The address of its {@code struct winnow_method}; 0 if it was left out. */
    private final long entry;

    public Invoker(Executable member, Class<?> made) {
        this.member = member;
        this.made = made;
        owner = member.getDeclaringClass();
        parameters = member.getSharedParameterTypes();
        kinds = new char[parameters.length];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = Primitives.kindOf(parameters[i]);
        }
        result = member instanceof Method method ? Primitives.kindOf(method.getReturnType()) : 'V';
        firstArgument = Modifier.isStatic(member.getModifiers()) ? 0 : 1;
        entry = entryOf(owner, slotOf(member));
    }

    static int slotOf(Executable member) {
        return member instanceof Method method
                ? MethodPatch.slotOf(method)
                : ConstructorPatch.slotOf((Constructor<?>) member);
    }

    /** A constructor that is like the given one, but makes an object of a subclass. */
    public static Constructor<?> forSerialization(Class<?> made, Constructor<?> called) {
        Constructor<?> constructor = Vm.describe(called.getDeclaringClass()).constructor(slotOf(called));
        constructor.setConstructorAccessor(new Invoker(constructor, made));
        constructor.override = true;
        return constructor;
    }

    @Override
    public Object invoke(Object receiver, Object[] arguments) throws InvocationTargetException {
        if (firstArgument > 0 && !owner.isAssignableFrom(receiver.getClass())) {
            throw new IllegalArgumentException(
                    Vm.release() < 22
                            ? "object is not an instance of declaring class"
                            : "object of type " + receiver.getClass().getName() + " is not an instance of "
                                    + owner.getName());
        }
        check(arguments);
        prepare(true);
        return callWrappingFailure(receiver, arguments);
    }

    private Object callWrappingFailure(Object receiver, Object[] arguments) throws InvocationTargetException {
        try {
            return call(receiver, arguments, 0, true);
        } catch (LeftOutError leftOut) {
            throw leftOut;
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    /** Later JDKs have this for caller-sensitive methods. */
    public Object invoke(Object receiver, Object[] arguments, Class<?> caller) throws InvocationTargetException {
        return invoke(receiver, arguments);
    }

    @Override
    public Object newInstance(Object[] arguments) throws InstantiationException, InvocationTargetException {
        if (Modifier.isAbstract(made.getModifiers())) {
            throw new InstantiationException();
        }
        check(arguments);
        prepare(true);
        Object instance = Unsafe.getUnsafe().allocateInstance(made);
        callWrappingFailure(instance, arguments);
        return instance;
    }

    public void check(Object[] arguments) {
        int count = arguments == null ? 0 : arguments.length;
        if (count != parameters.length) {
            throw new IllegalArgumentException("wrong number of arguments"
                    + (Vm.release() < 18 ? "" : ": " + count + " expected: " + parameters.length));
        }
        for (int i = 0; i < count; i++) {
            Object argument = arguments[i];
            if (argument == null && kinds[i] != 'L') {
                throw new IllegalArgumentException();
            }
            if (kinds[i] != 'L'
                    ? !Primitives.widens(Primitives.kindOfBox(argument), kinds[i])
                    : argument != null && !parameters[i].isInstance(argument)) {
                throw new IllegalArgumentException("argument type mismatch");
            }
        }
    }

    /** Precedes each {@link #call}. */
    public void prepare(boolean dispatches) {
        if (!dispatches && Modifier.isAbstract(member.getModifiers())) {
            throw new AbstractMethodError(owner.getName() + "." + member.getName());
        }
        if (entry == 0) {
            throw LeftOutError.ofMethod(owner, made == null ? member.getName() : "<init>");
        }
        if (firstArgument == 0) {
            Vm.initialize(owner);
        }
    }

    /**
     * Passes on whatever the method throws.
     *
     * @param arguments those from the given index on fit the parameters
     * @param dispatches whether an override runs in the method's place
     */
    public Object call(Object receiver, Object[] arguments, int from, boolean dispatches) {
        Object[] references = new Object[firstArgument + parameters.length];
        long[] bits = new long[references.length];
        for (int i = firstArgument; i < references.length; i++) {
            references[i] = arguments[from + i - firstArgument];
            char kind = kinds[i - firstArgument];
            bits[i] = kind == 'L' ? 0 : Primitives.unbox(references[i], kind);
        }
        if (firstArgument > 0) {
            references[0] = receiver;
        }
        if (result == 'L') {
            return callForObject(entry, dispatches, references, bits);
        }
        long given = callForBits(entry, dispatches, references, bits);
        return result == 'V' ? null : Primitives.box(given, result);
    }

    private static native long entryOf(Class<?> owner, int slot);

    private static native Object callForObject(long entry, boolean dispatches, Object[] references, long[] bits);

    private static native long callForBits(long entry, boolean dispatches, Object[] references, long[] bits);
}
