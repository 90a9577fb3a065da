package java.io;

import java.util.ArrayList;
import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;
import jdk.internal.util.StaticProperty;

/** What {@code File} asks of the system. Its questions about a path's text stay the JDK's. */
class UnixFileSystemPatch extends FileSystemPatch {
    @Replaces
    private final char slash = '/';

    @Replaces
    private final char colon = ':';

    @Removed
    private String userDir;

    /** The JDK's reads the table of all system properties. */
    @Replaces
    public UnixFileSystemPatch() {}

    private String userDir() {
        return StaticProperty.userDir();
    }

    @OnJdk(to = 24)
    private static byte[] nameOf(File file) {
        return file.getPath().getBytes();
    }

    @OnJdk(from = 25)
    private static byte[] nameOf$25(File file) {
        return (file.getPath().isEmpty() ? "." : file.getPath()).getBytes();
    }

    private static FileStatus statusOf(File file) {
        return new FileStatus(nameOf(file), true);
    }

    /** Resolves the longest start of the path that exists. What follows that only loses its dots. */
    public String canonicalize(String path) throws IOException {
        byte[] real = new byte[FileCalls.LONGEST_PATH];
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            int length = FileCalls.realPath(path.substring(0, end).getBytes(), real);
            boolean isAbsent =
                    length == Failures.NO_ENTRY || length == Failures.NOT_A_FOLDER || length == Failures.DENIED;
            // The JDK overlooks any failure of the whole path.
            if (length >= 0 || !isAbsent && end < path.length()) {
                return withoutDots(new String(real, 0, Failures.checked(length)) + path.substring(end));
            }
        }
        return withoutDots(path);
    }

    private static String withoutDots(String absolute) {
        String result = "";
        for (int start = 1, end; start < absolute.length(); start = end + 1) {
            int next = absolute.indexOf('/', start);
            end = next < 0 ? absolute.length() : next;
            String name = absolute.substring(start, end);
            if (name.equals("..")) {
                result = result.substring(0, Math.max(0, result.lastIndexOf('/')));
            } else if (!name.isEmpty() && !name.equals(".")) {
                result = result + "/" + name;
            }
        }
        return result.isEmpty() ? "/" : result;
    }

    public int getBooleanAttributes(File file) {
        FileStatus status = statusOf(file);
        return (status.exists() ? FileSystem.BA_EXISTS : 0)
                | (status.isFile() ? FileSystem.BA_REGULAR : 0)
                | (status.isFolder() ? FileSystem.BA_DIRECTORY : 0)
                | (file.getName().startsWith(".") ? FileSystem.BA_HIDDEN : 0);
    }

    public boolean hasBooleanAttributes(File file, int attributes) {
        return (getBooleanAttributes(file) & attributes) == attributes;
    }

    public boolean checkAccess(File file, int permission) {
        return FileCalls.access(nameOf(file), permission) == 0;
    }

    public long getLastModifiedTime(File file) {
        FileStatus status = statusOf(file);
        return status.get(FileStatus.MODIFIED) * 1000 + status.nanosOf(FileStatus.MODIFIED) / 1_000_000;
    }

    public long getLength(File file) {
        return statusOf(file).get(FileStatus.SIZE);
    }

    public boolean setPermission(File file, int permission, boolean enable, boolean ownerOnly) {
        int bits = permission * (ownerOnly ? 0100 : 0111);
        FileStatus status = statusOf(file);
        return status.exists()
                && FileCalls.setPermissions(nameOf(file), status.permissions() & ~bits | (enable ? bits : 0)) == 0;
    }

    public boolean setReadOnly(File file) {
        return setPermission(file, FileCalls.MAY_WRITE, false, false);
    }

    public boolean setLastModifiedTime(File file, long millis) {
        int nanos = (int) (millis % 1000) * 1_000_000;
        return FileCalls.setTimes(nameOf(file), true, 0, FileCalls.UNCHANGED, millis / 1000, nanos) == 0;
    }

    public boolean createFileExclusively(String path) throws IOException {
        int options = FileCalls.WRITE | FileCalls.CREATE | FileCalls.EXCLUSIVELY;
        int created = path.equals("/") ? Failures.EXISTS : FileCalls.open(path.getBytes(), options, FileCalls.NEW_FILE);
        if (created == Failures.EXISTS) {
            return false;
        }
        Failures.checked(Descriptors.close(Failures.checked(created)));
        return true;
    }

    public boolean createDirectory(File file) {
        return FileCalls.makeFolder(nameOf(file), FileCalls.NEW_FOLDER) == 0;
    }

    public boolean delete(File file) {
        return FileCalls.remove(nameOf(file)) == 0;
    }

    public boolean rename(File source, File target) {
        return FileCalls.rename(nameOf(source), nameOf(target)) == 0;
    }

    public String[] list(File file) {
        long folder = FileCalls.openFolder(nameOf(file));
        if (folder < 0) {
            return null;
        }
        try {
            ArrayList<String> names = new ArrayList<>();
            byte[] name = new byte[FileCalls.LONGEST_PATH];
            int length;
            while ((length = FileCalls.nextEntry(folder, name)) > 0) {
                names.add(new String(name, 0, length));
            }
            return length < 0 ? null : names.toArray(new String[names.size()]);
        } finally {
            FileCalls.closeFolder(folder);
        }
    }

    public long getSpace(File file, int kind) {
        long[] facts = new long[FileCalls.VOLUME_FACTS];
        FileCalls.volume(nameOf(file), facts);
        return facts[
                kind == FileSystem.SPACE_TOTAL
                        ? FileCalls.TOTAL_SPACE
                        : kind == FileSystem.SPACE_FREE ? FileCalls.FREE_SPACE : FileCalls.USABLE_SPACE];
    }

    public int getNameMax(String folder) {
        int longest = FileCalls.longestName(folder.getBytes());
        return longest > 0 ? longest : 255;
    }
}
