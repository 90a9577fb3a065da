package java.lang;

/** Java SE's message. */
class StringIndexOutOfBoundsExceptionPatch extends IndexOutOfBoundsException {
    public StringIndexOutOfBoundsExceptionPatch(int index) {
        super("String index out of range: " + index);
    }
}
