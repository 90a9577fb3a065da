package java.lang;

final class StringUTF16Patch {
    @OnJdk(to = 23)
    @Replaces
    private static boolean isBigEndian() {
        return false;
    }
}
