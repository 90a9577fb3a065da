package java.nio.charset;

import java.io.UnsupportedEncodingException;

/** A charset is its name. The library converts text by that name. */
class CharsetPatch {
    @Existing
    private String name;

    @Existing
    CharsetPatch(String name, String[] aliases) {}

    public static CharsetPatch forName(String name) {
        try {
            return new CharsetPatch(Charsets.canonical(name), null);
        } catch (UnsupportedEncodingException e) {
            throw new UnsupportedCharsetException(name);
        }
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public final String name() {
        return name;
    }

    @Override
    public final String toString() {
        return name;
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof CharsetPatch && ((CharsetPatch) other).name.equals(name);
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }
}
