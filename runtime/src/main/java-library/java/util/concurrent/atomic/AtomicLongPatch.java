package java.util.concurrent.atomic;

class AtomicLongPatch {
    @OnJdk(to = 21)
    @Replaces
    private static boolean VMSupportsCS8() {
        return true;
    }
}
