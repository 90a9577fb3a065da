package java.util.function;

/** Takes an object and a long. */
public interface ObjLongConsumer<T> {
    void accept(T object, long value);
}
