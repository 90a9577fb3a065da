package sun.net.www.protocol.file;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

class FileURLConnectionPatch {
    @Existing
    private File file;

    @Existing
    private InputStream is;

    @Existing
    public native void connect() throws IOException;

    /** A folder reads as the names in it. The JDK sorts them with a collator. */
    public synchronized InputStream getInputStream() throws IOException {
        connect();
        if (is == null) {
            String[] names = file.list();
            if (names == null) {
                throw new FileNotFoundException(file.getPath());
            }
            Arrays.sort(names, String.CASE_INSENSITIVE_ORDER);
            StringBuilder lines = new StringBuilder();
            for (String name : names) {
                lines.append(name).append('\n');
            }
            is = new ByteArrayInputStream(lines.toString().getBytes());
        }
        return is;
    }
}
