package java.text;

class DecimalFormatSymbolsPatch {
    /** JDK 17 does this with a stream, which would be the only one in many programs. */
    @OnJdk(to = 20)
    @Replaces
    private char findNonFormatChar(String symbol, char otherwise) {
        int index = 0;
        while (index < symbol.length() && Character.getType(symbol.charAt(index)) == Character.FORMAT) {
            index++;
        }
        return index < symbol.length() ? symbol.charAt(index) : otherwise;
    }
}
