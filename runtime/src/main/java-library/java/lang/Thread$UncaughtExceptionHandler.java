package java.lang;

/** Is told of the exception that ends a thread. */
public interface Thread$UncaughtExceptionHandler {
    void uncaughtException(Thread thread, Throwable uncaught);
}
