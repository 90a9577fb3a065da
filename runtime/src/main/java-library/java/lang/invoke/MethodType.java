package java.lang.invoke;

/** See {@link LambdaMetafactory}. */
public abstract class MethodType {}
