package app;

public class MoreCharsets {
    public static void main(String[] args) {
        for (String name : new String[] {"Shift_JIS", "GB2312", "EUC-KR", "windows-1255", "windows-1256", "Cp437"}) {
            try {
                System.out.println(name + " " + new String(new byte[] {'o', 'k'}, name));
            } catch (java.io.UnsupportedEncodingException e) {
                System.out.println(name + " refused");
            }
        }
    }
}
