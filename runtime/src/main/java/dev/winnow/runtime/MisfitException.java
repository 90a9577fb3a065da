package dev.winnow.runtime;

import java.util.List;

/** A JDK's class is not as winnow's patch of it assumes. */
public final class MisfitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MisfitException(String className, int release, List<String> misfits) {
        super("winnow's patch does not fit " + className.replace('/', '.') + " of JDK " + release + ": "
                + String.join("; ", misfits));
    }
}
