package java.lang;

import java.io.ByteArrayOutputStream;
import java.io.StandardStream;

/** It records its stack when it is made, and looks names up only when they are asked for. */
class ThrowablePatch {
    @Existing
    private static StackTraceElement[] UNASSIGNED_STACK;

    @Existing
    Object backtrace;

    @Existing
    private StackTraceElement[] stackTrace;

    /** The printed trace, for native code, which calls {@link #fillInStack} first. */
    private transient String stack;

    public ThrowablePatch fillInStackTrace() {
        if (stackTrace != null || backtrace != null) {
            backtrace = StackTrace.capture();
            stackTrace = UNASSIGNED_STACK;
        }
        return this;
    }

    @Replaces
    private StackTraceElement[] getOurStackTrace() {
        if (stackTrace == UNASSIGNED_STACK) {
            stackTrace = StackTrace.elementsOf((long[]) backtrace, this);
        }
        return stackTrace == null ? UNASSIGNED_STACK : stackTrace;
    }

    private void fillInStack() {
        if (stack == null) {
            stack = getStack();
        }
    }

    private String getStack() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ((Throwable) (Object) this).printStackTrace(StandardStream.printingTo(text));
        return new String(text.toByteArray());
    }
}
