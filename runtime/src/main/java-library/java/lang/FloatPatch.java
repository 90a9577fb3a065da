package java.lang;

@Natives("floatToRawIntBits|intBitsToFloat")
final class FloatPatch {
    public static float parseFloat(String text) {
        return RealParser.parseFloat(text);
    }
}
