package java.util.function;

/** Takes an object and a double. */
public interface ObjDoubleConsumer<T> {
    void accept(T object, double value);
}
