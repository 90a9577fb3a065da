package java.io;

final class ObjectInputStream$LoggingPatch {
    @Replaces
    static final System.Logger filterLogger = null;
}
