// A print stream encodes one text, so the byte order mark comes once.
package app;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;

public class PrintEncoding {
    static String hex(byte[] bytes) {
        StringBuilder all = new StringBuilder();
        for (byte b : bytes) {
            all.append(' ').append(Integer.toHexString(b & 255));
        }
        return all.toString().trim();
    }

    public static void main(String[] args) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        PrintStream sheet = new PrintStream(file, true, "UTF-16");
        sheet.print("a");
        sheet.print(';');
        sheet.print(4);
        sheet.close();
        System.out.println(hex(file.toByteArray()));
        System.out.println("characters read back: " + file.toString("UTF-16").length());
    }
}
