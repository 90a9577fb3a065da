package java.lang;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** It sees the frames that a stack trace has. */
final class StackWalkerPatch {
    @Existing
    boolean retainClassRef;

    public <T> T walk(Function<? super Stream<StackWalker.StackFrame>, ? extends T> function) {
        return function.apply(WalkedFrame.ofCallers(retainClassRef).stream());
    }

    public void forEach(Consumer<? super StackWalker.StackFrame> action) {
        WalkedFrame.ofCallers(retainClassRef).forEach(action);
    }

    public Class<?> getCallerClass() {
        List<StackWalker.StackFrame> frames = WalkedFrame.ofCallers(retainClassRef);
        if (frames.size() < 2) {
            throw new IllegalCallerException("no caller");
        }
        return frames.get(1).getDeclaringClass();
    }
}
