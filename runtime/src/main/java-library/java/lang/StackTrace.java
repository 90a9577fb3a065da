package java.lang;

import jdk.internal.vm.annotation.Hidden;

/** Captures the calling thread's stack as the addresses of its calls, and turns those into elements. */
final class StackTrace {
    private static final int MAX_DEPTH = 1024;

    private StackTrace() {}

    /** Leaves out the frames that make the throwable, if there is one. */
    static StackTraceElement[] elementsOf(long[] calls, Object throwable) {
        StackTraceElement[] elements = new StackTraceElement[calls == null ? 0 : MAX_DEPTH];
        int count = 0;
        for (int i = 0; count < elements.length && i < calls.length; i++) {
            Sites site = new Sites(calls[i]);
            for (StackTraceElement frame; count < elements.length && (frame = site.nextFrame()) != null; ) {
                if (count > 0 || !makes(frame, throwable)) {
                    elements[count++] = frame;
                }
            }
        }
        StackTraceElement[] shown = new StackTraceElement[count];
        System.arraycopy(elements, 0, shown, 0, count);
        return shown;
    }

    /** Null unless a null check made the exception. */
    static String whatWasNull(long[] calls, Object exception) {
        for (int i = 0; calls != null && i < calls.length; i++) {
            Sites site = new Sites(calls[i]);
            for (StackTraceElement frame; (frame = site.nextFrame()) != null; ) {
                if (!makes(frame, exception)) {
                    return site.whatWasNull();
                }
            }
        }
        return null;
    }

    private static boolean makes(StackTraceElement frame, Object throwable) {
        if (throwable != null
                && (frame.getMethodName().equals("<init>")
                        || frame.getMethodName().equals("fillInStackTrace"))) {
            for (Class<?> type = throwable.getClass(); type != null; type = type.getSuperclass()) {
                if (type.getName().equals(frame.getClassName())) {
                    return true;
                }
            }
        }
        return false;
    }

    @Hidden
    static native long[] capture();
}
