package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/**
 * The files inside the executable. A string constant that starts with {@code embedded:} puts them there, so they are
 * culled with the code that reads them:
 *
 * <ul>
 *   <li>{@code embedded:jdk/java.base/java/lang/uniName.dat} is a resource of that module, and {@code
 *       embedded:jdk/lib/tzdb.dat} a file in the JDK's folder. A star stands for a folder's name.
 *   <li>{@code embedded:inputs/PREFIX} brings the inputs' resources whose names start so, each under its full name.
 *   <li>{@code embedded:named/} brings the JDK's files of properties that any constant names, as a path or a bundle.
 *   <li>{@code embedded:packages/} brings a file for each package, which {@link Packages} reads.
 *   <li>{@code embedded:left-out} is for {@link LeftOutError}.
 * </ul>
 */
public final class Embedded {
    private Embedded() {}

    /** Null if there is no such file. */
    public static InputStream open(String name) {
        byte[] bytes = read(name, 0);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    /** Several inputs may have a file of one name. This gives each, counting from 0, and then null. */
    public static byte[] read(String name, int copy) {
        return has(name, copy) ? bytesAt(firstFrom(name) + copy) : null;
    }

    static boolean has(String name, int copy) {
        return name.equals(nameAt(firstFrom(name) + copy));
    }

    /** The index of the first file whose name does not sort before this one. */
    static int firstFrom(String name) {
        int low = 0;
        for (int high = count(); low < high; ) {
            int middle = low + high >>> 1;
            if (nameAt(middle).compareTo(name) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Null after the last. */
    static native String nameAt(int index);

    private static native int count();

    private static native byte[] bytesAt(int index);
}
