package java.util.function;

/** Takes an object and an int. */
public interface ObjIntConsumer<T> {
    void accept(T object, int value);
}
