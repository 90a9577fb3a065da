package java.io;

import java.util.StringTokenizer;

/** Java SE's spelling of paths, and the native methods that are simpler in Java. The rest are in winnow_file.c. */
abstract class FilePatch implements Comparable<File>, Serializable {
    @Existing
    private String path;

    public FilePatch(String path) {
        StringBuilder normal = new StringBuilder(path.startsWith("/") ? "/" : "");
        for (StringTokenizer names = new StringTokenizer(path, "/"); names.hasMoreTokens(); ) {
            normal.append(names.nextToken()).append(names.hasMoreTokens() ? "/" : "");
        }
        this.path = normal.toString();
    }

    public FilePatch(String parent, String child) {
        this(parent == null ? child : parent.concat("/").concat(child));
    }

    public FilePatch(File parent, String child) {
        this(parent == null ? null : parent.getPath(), child);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.getPath());
    }

    public void deleteOnExit() {
        Shutdown.deleteLater(new File(path));
    }

    @Replaces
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

    @Replaces
    private boolean createNewFileImpl(String path) throws IOException {
        int descriptor = Descriptor.open(path, Descriptor.CREATE);
        if (Descriptor.saysItExists(descriptor)) {
            return false;
        }
        Descriptor.close(Descriptor.checked(descriptor));
        return true;
    }

    /** The names in a folder with a slash after each, or null if it cannot be read. */
    private static native String joinedNames(String path);
}
