package java.lang;

final class Thread$ThreadIdentifiersPatch {
    @Replaces
    static long next() {
        return Threads.nextId();
    }

    @Removed
    private static native void clinit();
}
