package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Words a failure to read or write as a message that names the file and the cause. */
public final class FileFailures {
    private FileFailures() {}

    public static BadInputException cannotRead(Object file, IOException failure) {
        return new BadInputException("cannot read " + file + ": " + cause(failure), failure);
    }

    public static BadInputException cannotWrite(Object file, IOException failure) {
        return new BadInputException("cannot write " + file + ": " + cause(failure), failure);
    }

    /** For the commonest failures the JDK's message is only the path. */
    private static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return failure.getMessage() + " is in the way";
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        String message = failure.getMessage();
        return message != null ? message : "the file is cut short";
    }
}
