package java.lang;

/** Java SE's message. */
class ArrayIndexOutOfBoundsExceptionPatch extends IndexOutOfBoundsException {
    public ArrayIndexOutOfBoundsExceptionPatch(int index) {
        super("Array index out of range: " + index);
    }
}
