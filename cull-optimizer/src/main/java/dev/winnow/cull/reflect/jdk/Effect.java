package dev.winnow.cull.reflect.jdk;

/** What a method of the JDK does to the program. "The class" and "the name" are the operands that its row gives. */
enum Effect {
    /** Loads the class of the name. */
    LOAD,
    /** Loads classes whose names are somewhere in a text. */
    LOAD_FROM_TEXT,
    /** Makes the resource bundles of the name, or of any if there is none. */
    LOAD_BUNDLES,
    /** Makes the providers of the class. */
    LOAD_SERVICE,
    /** Finds members of the class, by the name if there is one. */
    PUBLIC_METHODS,
    DECLARED_METHODS,
    RESOLVED_METHODS,
    PUBLIC_FIELDS,
    DECLARED_FIELDS,
    RESOLVED_FIELDS,
    PUBLIC_CONSTRUCTORS,
    DECLARED_CONSTRUCTORS,
    /** Finds methods of an object's class. */
    METHODS_OF_OBJECT,
    /** Finds the public methods of any Swing component. */
    COMPONENT_PROPERTIES,
    /** Runs a method that was found, even if every instance overrides it. */
    CALL_UNDISPATCHED,
    /** Makes an object of any class from a string. */
    CONSTRUCT_FROM_TEXT,
    /** Makes an object of the class without a constructor. */
    ALLOCATE,
    INITIALIZE,
    /** Lists classes that are nested with the class, or that it permits. */
    LIST_CLASSES,
    ENCLOSING_METHOD,
    RECORD_COMPONENTS,
    ENUM_CONSTANTS,
    /** Implements the interface, or each in the array. */
    PROXY,
    /** Implements any interface. */
    PROXY_ANY,
    /** Implements the interface and calls all its methods. */
    MANAGE,
    /** Calls the management and remote interfaces of any object. */
    EXPORT,
    /** Makes the classes that are named like another, with {@code BeanInfo}, {@code Editor} and so on added. */
    COMPANIONS,
    /** Makes an exception anew for another thread. */
    RETHROW,
    READ_ANNOTATIONS,
    LIST_ANNOTATIONS,
    /** Gives a package, which may be asked for its annotations. */
    GET_PACKAGE,
    /** Gives the JDK a name, which may be that of a class to make. */
    SET_PROPERTY,
    /** Writes objects to a stream, or may read them. */
    SERIALIZE,
    DESERIALIZE,
    /** Takes the names of classes and members from a text. */
    USE_NAMED,
    /** The same, and goes on to the objects that it is handed or gets back. */
    USE_ANYTHING,
    /** Runs code that is made at run time. */
    GENERATE_CODE,
    /** Makes a class of some bytes. */
    DEFINE_CLASS,
    /** Makes any named class. */
    CONSTRUCT_NAMED,
    /** Makes the plug-ins that configuration files name. */
    CONFIGURE,
    URL_CONTEXTS,
    SECURITY_SERVICES,
    RECORD_EVENTS,
    LOAD_NATIVE_LIBRARY,
    START_PROCESS,
    LIST_FILES,
    NAME_PACKAGE
}
