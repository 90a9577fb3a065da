package java.io;

/** Only gives {@link UnixFileSystemPatch} the constructor of its superclass. */
abstract class FileSystemPatch {}
