// A properties stream is ISO-8859-1, whatever the default charset.
package app;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Properties;

public class PropertiesText {
    static String codes(String text) {
        StringBuilder all = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            all.append(' ').append(Integer.toHexString(text.charAt(i)));
        }
        return all.toString();
    }

    public static void main(String[] args) throws IOException {
        for (String charset : new String[] {"ISO-8859-1", "UTF-8"}) {
            Properties words = new Properties();
            words.load(new ByteArrayInputStream("city=K\u00f6ln\n".getBytes(charset)));
            System.out.println(charset + codes(words.getProperty("city")));
        }
    }
}
