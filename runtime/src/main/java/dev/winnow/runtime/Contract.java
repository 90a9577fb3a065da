package dev.winnow.runtime;

/**
 * The numbers that the C runtime, the class library and the translator share. C has each as {@code WINNOW_NAME}, in the
 * generated {@code winnow_contract.h}, and {@code winnow_code.h} asserts that its structs have these layouts. The class
 * library's compiler copies them in.
 */
public final class Contract {
    // Faults, for which java.lang.Vm makes the exceptions. Those up to REMOVED_CODE come with a message.
    public static final int NO_CLASS_DEF_FOUND = 0;
    public static final int NO_SUCH_METHOD = 1;
    public static final int NO_SUCH_FIELD = 2;
    public static final int ABSTRACT_METHOD = 3;
    public static final int INCOMPATIBLE_CLASS_CHANGE = 4;
    public static final int UNSATISFIED_LINK = 5;
    public static final int INSTANTIATION = 6;
    public static final int ILLEGAL_ACCESS = 7;
    public static final int REMOVED_CODE = 8;
    public static final int NULL_POINTER = 9;
    public static final int ARRAY_INDEX = 10;
    public static final int CLASS_CAST = 11;
    public static final int DIVISION_BY_ZERO = 12;
    public static final int NEGATIVE_SIZE = 13;
    public static final int ARRAY_STORE = 14;
    public static final int ILLEGAL_MONITOR_STATE = 15;
    public static final int STACK_OVERFLOW = 16;
    public static final int OUT_OF_HEAP = 17;
    public static final int INITIALIZER_THREW = 18;
    public static final int INITIALIZER_FAILED_BEFORE = 19;

    // The flags of a class object.
    public static final int INTERFACE = 1;
    public static final int ABSTRACT = 2;
    public static final int ENUM = 4;
    public static final int ANNOTATION = 8;
    public static final int SYNTHETIC = 16;
    public static final int ANONYMOUS = 32;
    public static final int PRIMITIVE = 64;
    public static final int CLONEABLE = 128;

    /** The ids of array classes lie above this. */
    public static final int ARRAY_IDS = 1_000_000;

    // Offsets in an object, an array and a string, in bytes.
    public static final int FIRST_FIELD_AT = 8;
    public static final int ARRAY_DATA_AT = 8;
    public static final int ARRAY_LENGTH_AT = 16;
    public static final int ARRAY_ELEMENT_SIZE_AT = 20;
    public static final int ARRAY_DIMENSIONS_AT = 21;
    public static final int ARRAY_ELEMENTS_AT = 24;
    public static final int STRING_VALUE_AT = 8;
    public static final int STRING_NS_STRING_AT = 16;
    public static final int STRING_OFFSET_AT = 24;
    public static final int STRING_COUNT_AT = 28;
    public static final int STRING_HASH_CODE_AT = 32;

    private Contract() {}

    /** The offset of an instance field of {@code java.lang.String}. */
    public static int stringFieldAt(String name) {
        switch (name) {
            case "value":
                return STRING_VALUE_AT;
            case "nsString":
                return STRING_NS_STRING_AT;
            case "offset":
                return STRING_OFFSET_AT;
            case "count":
                return STRING_COUNT_AT;
            case "hashCode":
                return STRING_HASH_CODE_AT;
            default:
                throw new IllegalStateException("the runtime's strings have no field " + name);
        }
    }
}
