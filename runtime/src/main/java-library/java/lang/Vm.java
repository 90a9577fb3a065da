package java.lang;

import dev.winnow.runtime.Contract;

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
        ThreadPatch.endMain();
        Shutdown.run();
        return status;
    }

    static void onThreadStart(ThreadPatch thread, long state) {
        thread.runToEnd(state);
    }

    static void onUncaught(Throwable uncaught) {
        try {
            if (ThreadPatch.currentThread().handOver(uncaught)) {
                return;
            }
            synchronized (System.err) {
                System.err.print(
                        "Exception in thread \"" + Thread.currentThread().getName() + "\" ");
                uncaught.printStackTrace();
            }
        } catch (Throwable alsoUncaught) {
            // There is nowhere left to report it, and the thread must still end properly.
        }
    }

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
        char[] chars = Utf8.decode(utf8, 0, utf8.length);
        return (String) (Object) new StringPatch(0, chars.length, chars);
    }

    static byte[] onEncode(StringPatch string) {
        return Utf8.encode(string.value, string.offset, string.count);
    }

    /** For java.lang.reflect.Array. */
    public static Object newArrayOf(Class<?> component, int length) {
        Class<?> type = ((ClassPatch) (Object) component).arrayClass();
        if (type == null) {
            throw new IllegalArgumentException();
        }
        return newArray(type, length);
    }

    private static native Object newArray(Class<?> type, int length);

    public static native int lengthOf(Object array);

    private static native void runMain(String[] arguments);
}
