package java.io;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BinaryOperator;

/** An executable has no command line to set a filter on. Logging would be most of a program that reads objects. */
final class ObjectInputFilter$ConfigPatch {
    @Replaces
    private static final Object serialFilterLock = new Object();

    @Replaces
    private static final AtomicBoolean filterFactoryNoReplace = new AtomicBoolean();

    @Replaces
    private static volatile BinaryOperator<ObjectInputFilter> serialFilterFactory =
            cast(new ObjectInputFilter$Config$BuiltinFilterFactoryPatch());

    @Existing
    private static volatile ObjectInputFilter serialFilter;

    @OnJdk(from = 18)
    @Existing
    private static String invalidFilterMessage;

    @OnJdk(from = 18)
    @Existing
    private static String invalidFactoryMessage;

    @Removed
    private static System.Logger configLog;

    @SuppressWarnings("unchecked")
    private static BinaryOperator<ObjectInputFilter> cast(Object factory) {
        return (BinaryOperator<ObjectInputFilter>) factory;
    }

    private static System.Logger configLog() {
        return System.getLogger("java.io.serialization");
    }

    @Replaces
    private static void traceFilter(String message, Object... arguments) {}
}
