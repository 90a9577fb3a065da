package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.List;

/** Java SE's throwable: it records its stack when it is made, and looks names up only when it is printed. */
class ThrowablePatch implements Serializable {
    private static final int MAX_PRINTED_DEPTH = 100;

    @Existing
    private String message;

    @Existing
    private ThrowablePatch cause;

    private boolean causeSet;
    private boolean dropsSuppressed;
    private boolean dropsTrace;
    private long[] trace;
    private StackTraceElement[] elements;
    private ThrowablePatch[] suppressedByThis;

    /** The printed trace, for native code, which calls {@link #fillInStack} first. */
    @Existing
    private String stack;

    @Removed
    private List<Throwable> suppressed;

    public ThrowablePatch() {
        fillInStackTrace();
    }

    public ThrowablePatch(String message) {
        fillInStackTrace();
        this.message = message;
    }

    public ThrowablePatch(ThrowablePatch cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    public ThrowablePatch(String message, ThrowablePatch cause) {
        fillInStackTrace();
        this.message = message;
        this.cause = cause;
        causeSet = true;
    }

    protected ThrowablePatch(String message, ThrowablePatch cause, boolean suppresses, boolean traces) {
        this.message = message;
        this.cause = cause;
        causeSet = true;
        dropsSuppressed = !suppresses;
        dropsTrace = !traces;
        if (traces) {
            fillInStackTrace();
        }
    }

    @Existing
    public native String getMessage();

    @Existing
    public native ThrowablePatch getCause();

    public String getLocalizedMessage() {
        return getMessage();
    }

    public ThrowablePatch initCause(ThrowablePatch cause) {
        if (causeSet) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause));
        }
        if (cause == this) {
            throw new IllegalArgumentException("Self-causation not permitted");
        }
        this.cause = cause;
        causeSet = true;
        return this;
    }

    @Override
    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }

    public final synchronized void addSuppressed(ThrowablePatch exception) {
        if (exception == this) {
            throw new IllegalArgumentException("Self-suppression not permitted");
        }
        if (exception == null) {
            throw new NullPointerException("Cannot suppress a null exception.");
        }
        suppressedByThis = dropsSuppressed ? null : with(suppressedByThis, exception);
    }

    public final synchronized ThrowablePatch[] getSuppressed() {
        return suppressedByThis == null ? new ThrowablePatch[0] : suppressedByThis.clone();
    }

    private static ThrowablePatch[] with(ThrowablePatch[] others, ThrowablePatch last) {
        if (others == null) {
            return new ThrowablePatch[] {last};
        }
        ThrowablePatch[] all = new ThrowablePatch[others.length + 1];
        System.arraycopy(others, 0, all, 0, others.length);
        all[others.length] = last;
        return all;
    }

    public ThrowablePatch fillInStackTrace() {
        trace = dropsTrace ? null : StackTrace.capture();
        elements = null;
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        return elements == null ? StackTrace.elementsOf(trace, this) : elements.clone();
    }

    public void setStackTrace(StackTraceElement[] stackTrace) {
        elements = dropsTrace ? null : stackTrace.clone();
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.print(getStack());
    }

    public void printStackTrace(PrintWriter out) {
        out.print(getStack());
    }

    @Replaces
    private void fillInStack() {
        if (stack == null) {
            stack = getStack();
        }
    }

    @Replaces
    private String getStack() {
        StringBuilder text = new StringBuilder();
        describe(text, "", "", new StackTraceElement[0], new ThrowablePatch[0]);
        return text.toString();
    }

    private void describe(
            StringBuilder text, String indent, String caption, StackTraceElement[] enclosing, ThrowablePatch[] path) {
        text.append(indent).append(caption);
        for (ThrowablePatch outer : path) {
            if (outer == this) {
                text.append("[CIRCULAR REFERENCE: ").append(toString()).append("]\n");
                return;
            }
        }
        text.append(toString()).append('\n');
        StackTraceElement[] frames = getStackTrace();
        int shared = 0;
        while (shared < frames.length
                && shared < enclosing.length
                && frames[frames.length - 1 - shared].equals(enclosing[enclosing.length - 1 - shared])) {
            shared++;
        }
        for (int i = 0; i < frames.length - shared; i++) {
            text.append(indent).append("\tat ").append(frames[i].toString()).append('\n');
        }
        if (shared > 0) {
            text.append(indent).append("\t... ").append(shared).append(" more\n");
        }
        if (path.length < MAX_PRINTED_DEPTH) {
            ThrowablePatch[] longerPath = with(path, this);
            for (ThrowablePatch other : getSuppressed()) {
                other.describe(text, indent + "\t", "Suppressed: ", frames, longerPath);
            }
            ThrowablePatch next = getCause();
            if (next != null) {
                next.describe(text, indent, "Caused by: ", frames, longerPath);
            }
        }
    }
}
