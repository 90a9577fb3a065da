package java.lang;

import dev.winnow.runtime.Contract;
import java.lang.ref.ReferencePatch;
import java.lang.reflect.Description;
import java.lang.reflect.Method;
import jdk.internal.access.JavaLangAccess;

/** The Java half of the C runtime, which calls the methods whose names start with "on". It has no initializer. */
public final class Vm {
    private Vm() {}

    /** Runs the program, waits for its threads as the JVM does, and gives the exit status. */
    static int onMain(String[] arguments) {
        int status = 0;
        try {
            runMain(arguments);
        } catch (Throwable uncaught) {
            onUncaught(uncaught);
            status = 1;
        }
        ThreadPatch main = ThreadPatch.current();
        if (main != null) {
            main.end();
            Threads.awaitNonDaemons();
        }
        Shutdown.shutdown();
        return status;
    }

    static void onThreadStart(ThreadPatch thread) {
        thread.runToEnd();
    }

    static void onCleared(ReferencePatch<?> reference) {
        ReferencePatch.wasCleared(reference);
    }

    static void onUncaught(Throwable uncaught) {
        try {
            ThreadPatch.currentThread().dispatchUncaughtException(uncaught);
        } catch (Throwable alsoUncaught) {
            Thread thread = (Thread) (Object) ThreadPatch.current();
            reportFailedHandler(alsoUncaught, thread == null ? "main" : thread.getName());
        }
    }

    private static native void reportFailedHandler(Throwable failure, String threadName);

    /** The exception for a fault, with HotSpot's message where that does not need the failing instruction. */
    static Throwable onFault(int fault, Object subject, Object other, int number) {
        switch (fault) {
            case Contract.NULL_POINTER:
                return new NullPointerException();
            case Contract.ARRAY_INDEX:
                return new ArrayIndexOutOfBoundsException("Index " + number + " out of bounds"
                        + (subject == null ? "" : " for length " + lengthOf(subject)));
            case Contract.CLASS_CAST:
                return new ClassCastException("class " + subject.getClass().getName() + " cannot be cast to class "
                        + ((Class<?>) other).getName());
            case Contract.DIVISION_BY_ZERO:
                return new ArithmeticException("/ by zero");
            case Contract.NEGATIVE_SIZE:
                return new NegativeArraySizeException(Integer.toString(number));
            case Contract.ARRAY_STORE:
                return new ArrayStoreException(subject.getClass().getName());
            case Contract.ILLEGAL_MONITOR_STATE:
                return new IllegalMonitorStateException("current thread is not owner");
            case Contract.STACK_OVERFLOW:
                return new StackOverflowError();
            case Contract.OUT_OF_HEAP:
                return new OutOfMemoryError("Java heap space");
            case Contract.INITIALIZER_THREW:
                return subject instanceof Error
                        ? (Error) subject
                        : new ExceptionInInitializerError((Throwable) subject);
            case Contract.INITIALIZER_FAILED_BEFORE:
                return new NoClassDefFoundError("Could not initialize class " + ((Class<?>) subject).getName());
            default:
                return linkageError(fault, (String) subject);
        }
    }

    private static Throwable linkageError(int fault, String message) {
        switch (fault) {
            case Contract.NO_CLASS_DEF_FOUND:
                return new NoClassDefFoundError(message);
            case Contract.NO_SUCH_METHOD:
                return new NoSuchMethodError(message);
            case Contract.NO_SUCH_FIELD:
                return new NoSuchFieldError(message);
            case Contract.ABSTRACT_METHOD:
                return new AbstractMethodError(message);
            case Contract.INCOMPATIBLE_CLASS_CHANGE:
                return new IncompatibleClassChangeError(message);
            case Contract.UNSATISFIED_LINK:
                return new UnsatisfiedLinkError(message);
            case Contract.INSTANTIATION:
                return new InstantiationError(message);
            case Contract.ILLEGAL_ACCESS:
                return new IllegalAccessError(message);
            case Contract.REMOVED_CODE:
                return new AbstractMethodError("winnow removed " + message);
            default:
                return new InternalError(message);
        }
    }

    static String onDecode(byte[] utf8) {
        return new String(utf8);
    }

    static byte[] onEncode(String string) {
        return string.getBytes();
    }

    /** What the library throws in place of something that a translated program cannot do. The build lists its callers. */
    public static Error unsupported(String what) {
        return new UnsatisfiedLinkError(what + " is not available in a program that winnow has translated");
    }

    /**
     * A new object of one of the library's classes, or null if the cull left the class out. A constant of the calling
     * method keeps the class that it names.
     */
    public static Object make(String className) {
        return ClassPatch.make(className);
    }

    /** Null if the program has no such class. */
    public static Class<?> classNamed(String name) {
        return ClassPatch.loaded(name);
    }

    /** The message for a charset or a locale that the program was built without. */
    public static String leftOut(String kind, String name) {
        return "winnow left the " + kind + " " + name + " out of this program; build it with --" + kind + "s " + name
                + ", or with " + kind + "s = " + name + " in winnow.properties";
    }

    public static boolean isAtLeast21() {
        return SystemPatch.isAtLeast21();
    }

    public static void park(long nanos) {
        ThreadPatch.park(nanos);
    }

    public static void unpark(Thread thread) {
        ThreadPatch.unpark((ThreadPatch) (Object) thread);
    }

    /** The key's class {@code C} if that itself declares that it implements {@code Comparable<C>}; else, and for null, null. */
    public static Class<?> classIfComparableToItself(Object key) {
        return key != null && ClassPatch.of(key.getClass()).has(Contract.SELF_COMPARABLE) ? key.getClass() : null;
    }

    public static Description describe(Class<?> type) {
        return ClassPatch.of(type).description();
    }

    /** The originals of those that are described. */
    public static Method[] publicMethods(Class<?> type) {
        return ClassPatch.of(type).privateGetPublicMethods();
    }

    public static boolean isProxyClass(Class<?> type) {
        return ClassPatch.of(type).has(Contract.PROXY);
    }

    /** Null unless the program holds the class. */
    public static Class<?> loadedClass(String name) {
        return ClassPatch.loaded(name);
    }

    /** For a class that the program chose, of which the cull may not have known. */
    public static void initializeForReflection(Class<?> type) {
        if (ClassPatch.of(type).has(Contract.LACKS_INITIALIZER)) {
            throw LeftOutError.ofPart(type, "the static initializer");
        }
        initialize(type);
    }

    /** The oldest supported release whose messages are those of the JDK that the library is from. */
    public static int release() {
        return ClassPatch.release();
    }

    /** Precedes each call of a method that is marked {@code @CallerSensitive}. */
    static native void calledBy(Class<?> caller);

    /** Follows the call of {@code Object}'s constructor, after which alone an object may be finalized (JLS 12.6.1). */
    static native void constructed(Object object);

    /**
     * Where a field lies that the class itself declares: its offset, or the address of a static one. It is 0 unless the
     * cull found that reflection can reach the field.
     *
     * @param type null for any
     */
    public static native long placeOf(Class<?> owner, String name, Class<?> type, boolean isStatic);

    /** As {@code memmove}. Each place is an offset in an object, or an address where the object is null. */
    public static native void copyBytes(Object source, long sourceAt, Object target, long targetAt, long count);

    public static native void initialize(Class<?> type);

    /** Runs no constructor. Null unless the cull found that the class can have instances. */
    public static native Object allocate(Class<?> type);

    public static native Object newArray(Class<?> arrayType, int length);

    public static native int lengthOf(Object array);

    /** Null for void, and beyond 255 dimensions. */
    public static native Class<?> arrayClass(Class<?> component);

    private static native void runMain(String[] arguments);

    /** A class of its own, so that {@code Vm} needs no initializer. */
    public static final class Access {
        public static final JavaLangAccess TO_JAVA_LANG = SystemPatch.newAccess();

        private Access() {}
    }
}
