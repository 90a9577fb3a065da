package java.io;

/** Only names the JDK's private class. */
class ObjectInputFilter$Config$BuiltinFilterFactoryPatch {}
