package java.lang;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.Arrays;

/** The JDK's, but for what knows its forms of a string. */
abstract class StringBuilderPatch extends AbstractStringBuilder {
    @Override
    public String toString() {
        return super.toString();
    }

    @Replaces
    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(count);
        out.writeObject(Arrays.copyOf(toString().toCharArray(), value.length));
    }
}
