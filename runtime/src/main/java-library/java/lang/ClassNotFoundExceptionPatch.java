package java.lang;

/** Gives the exception the superclass that it has in Java SE. */
class ClassNotFoundExceptionPatch extends ReflectiveOperationException {
    public ClassNotFoundExceptionPatch() {}

    public ClassNotFoundExceptionPatch(String message) {
        super(message);
    }
}
