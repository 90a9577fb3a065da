package java.net;

import java.io.ByteArrayOutputStream;

/** The percent escapes of a URI. Both methods take and give null. */
final class Escapes {
    private Escapes() {}

    /** Escapes the characters of ASCII that are neither unreserved nor allowed, and those beyond it if asked. */
    static String encoded(String text, String allowed, boolean beyondAscii) {
        if (text == null) {
            return null;
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (byte b : text.getBytes()) {
            if (b < 0
                    ? !beyondAscii
                    : Character.isLetterOrDigit(b)
                            || "_-!.~'()*".concat(allowed).indexOf(b) >= 0) {
                out.write(b);
            } else {
                out.write('%');
                out.write("0123456789ABCDEF".charAt(b >> 4 & 15));
                out.write("0123456789ABCDEF".charAt(b & 15));
            }
        }
        return new String(out.toByteArray());
    }

    static String decoded(String text) {
        if (text == null) {
            return null;
        }
        byte[] bytes = text.getBytes();
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            int escaped = bytes[i] != '%' || i + 2 >= bytes.length
                    ? -1
                    : Character.digit(bytes[i + 1], 16) << 4 | Character.digit(bytes[i + 2], 16);
            bytes[length++] = escaped < 0 ? bytes[i] : (byte) escaped;
            i += escaped < 0 ? 0 : 2;
        }
        return new String(bytes, 0, length);
    }
}
