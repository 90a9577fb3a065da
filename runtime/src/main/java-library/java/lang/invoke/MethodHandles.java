package java.lang.invoke;

/** See {@link LambdaMetafactory}. */
public abstract class MethodHandles {
    public abstract static class Lookup {}
}
