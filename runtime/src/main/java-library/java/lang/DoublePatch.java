package java.lang;

@Natives("doubleToRawLongBits|longBitsToDouble")
final class DoublePatch {
    public static double parseDouble(String text) {
        return RealParser.parseDouble(text);
    }
}
