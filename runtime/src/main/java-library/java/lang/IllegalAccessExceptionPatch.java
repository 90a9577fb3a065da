package java.lang;

/** Gives the exception the superclass that it has in Java SE. */
class IllegalAccessExceptionPatch extends ReflectiveOperationException {
    public IllegalAccessExceptionPatch() {}

    public IllegalAccessExceptionPatch(String message) {
        super(message);
    }
}
