package java.lang.invoke;

/** What javac looks up to compile the amendments' lambdas. No class of this package becomes part of a program. */
public final class LambdaMetafactory {
    private LambdaMetafactory() {}

    public static native CallSite metafactory(
            MethodHandles.Lookup caller,
            String name,
            MethodType factory,
            MethodType erased,
            MethodHandle body,
            MethodType instantiated);
}
