package java.io;

import java.util.StringTokenizer;

/** The two native methods that make an array or throw, which is simpler in Java. The rest are in winnow_file.c. */
class FilePatch {
    private String[] listImpl(String path) {
        String joined = joinedNames(path);
        if (joined == null) {
            return null;
        }
        StringTokenizer tokens = new StringTokenizer(joined, "/");
        String[] names = new String[tokens.countTokens()];
        for (int i = 0; i < names.length; i++) {
            names[i] = tokens.nextToken();
        }
        return names;
    }

    private boolean createNewFileImpl(String path) throws IOException {
        String failure = create(path);
        if (failure != null && failure.length() > 0) {
            throw new IOException(failure);
        }
        return failure == null;
    }

    /** The names in a folder with a slash after each, or null if it cannot be read. */
    private static native String joinedNames(String path);

    /** Null if the file was made, an empty string if it exists already, or else the system's message. */
    private static native String create(String path);
}
