package java.lang;

/** Captures the calling thread's stack as opaque words, and turns those into elements. */
final class StackTrace {
    private StackTrace() {}

    /** Leaves out the runtime's frames, those of lambda classes, and the constructors of the throwable, if any. */
    static StackTraceElement[] elementsOf(long[] trace, Object throwable) {
        int depth = trace == null ? 0 : depth(trace);
        StackTraceElement[] elements = new StackTraceElement[depth];
        int count = 0;
        for (int i = 0; i < depth; i++) {
            Class<?> type = classAt(trace, i);
            if (type == null || type == Vm.class || type.isHidden()) {
                continue;
            }
            String method = methodAt(trace, i);
            boolean constructs = method.equals("<init>") || method.equals("fillInStackTrace");
            if (count > 0 || !constructs || !type.isInstance(throwable)) {
                elements[count++] = new StackTraceElement(type.getName(), method, fileAt(trace, i), lineAt(trace, i));
            }
        }
        StackTraceElement[] shown = new StackTraceElement[count];
        System.arraycopy(elements, 0, shown, 0, count);
        return shown;
    }

    static native long[] capture();

    private static native int depth(long[] trace);

    private static native Class<?> classAt(long[] trace, int index);

    private static native String methodAt(long[] trace, int index);

    private static native String fileAt(long[] trace, int index);

    private static native int lineAt(long[] trace, int index);
}
