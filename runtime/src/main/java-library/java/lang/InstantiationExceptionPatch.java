package java.lang;

/** Gives the exception the superclass that it has in Java SE. */
class InstantiationExceptionPatch extends ReflectiveOperationException {
    public InstantiationExceptionPatch() {}

    public InstantiationExceptionPatch(String message) {
        super(message);
    }
}
