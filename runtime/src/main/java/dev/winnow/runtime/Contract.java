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

    // The flags of a class object: its modifiers, as Class.getModifiers has them, and more.
    public static final int INTERFACE = 0x200;
    public static final int ABSTRACT = 0x400;
    public static final int MODIFIERS = 0xffff;
    public static final int PRIMITIVE = 0x10000;
    public static final int ANONYMOUS = 0x20000;
    public static final int HIDDEN = 0x40000;
    public static final int OF_LIBRARY = 0x80000;
    public static final int SELF_COMPARABLE = 0x100000;
    public static final int RECORD = 0x200000;
    public static final int PROXY = 0x400000;

    /** Initializing the class would run an initializer that the cull has removed. */
    public static final int LACKS_INITIALIZER = 0x800000;

    /** The class declares a constructor without parameters, whose three flags of access follow. */
    public static final int HAS_CONSTRUCTOR = 0x1000000;

    public static final int CONSTRUCTOR_ACCESS_SHIFT = 25;

    /** The JVM would refuse to load the class, as when a supertype is missing. */
    public static final int UNLOADABLE = 0x10000000;

    /** The flags that an array class takes from its elements' class: those of access, and {@link #OF_LIBRARY}. */
    public static final int OF_ELEMENTS = 0x7 | OF_LIBRARY;

    public static final int FINAL = 0x10;
    public static final int PUBLIC = 0x1;

    // Facts about a java.lang.reflect.Description. The first are the sorts of members, and say that it has them all.
    public static final int FIELDS = 1;
    public static final int METHODS = 2;
    public static final int CONSTRUCTORS = 4;
    public static final int ALL_MEMBERS = FIELDS | METHODS | CONSTRUCTORS;
    public static final int HAS_INITIALIZER = 8;
    public static final int LACKS_ANNOTATIONS = 16;
    // What was to be done with null, in a table of sites. One of them may be joined with NULL_RESULT.
    public static final int NULL_INVOKE = 1;
    public static final int NULL_READ = 2;
    public static final int NULL_ASSIGN = 3;
    public static final int NULL_LOAD = 4;
    public static final int NULL_STORE = 5;
    public static final int NULL_LENGTH = 6;
    public static final int NULL_THROW = 7;
    public static final int NULL_LOCK = 8;
    public static final int NULL_RESULT = 16;

    // What a thread that sleeps is waiting for. The numbers are JVMTI's, as the JDK's Thread has them.
    public static final int THREAD_RUNNABLE = 0x5;
    public static final int THREAD_BLOCKED = 0x401;
    public static final int THREAD_WAITING = 0x91;
    public static final int THREAD_TIMED_WAITING = 0xa1;

    // How the collector treats a java.lang.ref.Reference.
    public static final int PHANTOM = 1;
    public static final int QUEUED = 2;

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

    // Offsets in a java.lang.ref.Reference. The collector does not follow the first.
    public static final int REFERENT_AT = 8;
    public static final int SOFTLY_HELD_AT = 16;

    /** The room that a class object has for the fields of {@code java.lang.Class}. */
    public static final int CLASS_FIELD_WORDS = 10;

    private Contract() {}

    /** The offset of an instance field that the runtime knows; 0 for all others. */
    public static int fieldAt(String className, String name) {
        if (className.equals("java/lang/ref/Reference")) {
            return name.equals("referent") ? REFERENT_AT : name.equals("softlyHeld") ? SOFTLY_HELD_AT : 0;
        }
        return switch (className.equals("java/lang/String") ? name : "") {
            case "value" -> STRING_VALUE_AT;
            case "nsString" -> STRING_NS_STRING_AT;
            case "offset" -> STRING_OFFSET_AT;
            case "count" -> STRING_COUNT_AT;
            case "hashCode" -> STRING_HASH_CODE_AT;
            default -> 0;
        };
    }
}
