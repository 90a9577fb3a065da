package java.lang;

import java.util.ArrayList;
import java.util.List;

/** A frame of a stack trace, for {@code StackWalker}. */
final class WalkedFrame implements StackWalker.StackFrame {
    private final StackTraceElement element;
    private final boolean showsClass;

    private WalkedFrame(StackTraceElement element, boolean showsClass) {
        this.element = element;
        this.showsClass = showsClass;
    }

    static List<StackWalker.StackFrame> ofCallers(boolean showsClasses) {
        List<StackWalker.StackFrame> frames = new ArrayList<>();
        for (StackTraceElement element : StackTrace.elementsOf(StackTrace.capture(), null)) {
            String name = element.getClassName();
            if (!name.equals(WalkedFrame.class.getName())
                    && !name.equals(StackWalker.class.getName())
                    && !name.startsWith("java.lang.reflect.")
                    && !name.startsWith("java.lang.invoke.")) {
                frames.add(new WalkedFrame(element, showsClasses));
            }
        }
        return frames;
    }

    @Override
    public Class<?> getDeclaringClass() {
        if (!showsClass) {
            throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
        }
        return ClassPatch.loaded(element.getClassName());
    }

    @Override
    public String getClassName() {
        return element.getClassName();
    }

    @Override
    public String getMethodName() {
        return element.getMethodName();
    }

    @Override
    public String getFileName() {
        return element.getFileName();
    }

    @Override
    public int getLineNumber() {
        return element.getLineNumber();
    }

    @Override
    public boolean isNativeMethod() {
        return element.isNativeMethod();
    }

    @Override
    public int getByteCodeIndex() {
        return -1;
    }

    @Override
    public StackTraceElement toStackTraceElement() {
        return element;
    }

    @Override
    public String toString() {
        return element.toString();
    }
}
