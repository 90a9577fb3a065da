package java.lang;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.Arrays;

/** The JDK's, but for what knows its forms of a string. */
abstract class StringBufferPatch extends AbstractStringBuilder {
    @Override
    public synchronized String toString() {
        return super.toString();
    }

    @Replaces
    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        ObjectOutputStream.PutField fields = out.putFields();
        fields.put("value", Arrays.copyOf(toString().toCharArray(), value.length));
        fields.put("count", count);
        fields.put("shared", false);
        out.writeFields();
    }
}
