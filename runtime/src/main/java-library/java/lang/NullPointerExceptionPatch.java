package java.lang;

class NullPointerExceptionPatch {
    @Replaces
    private String getExtendedNPEMessage() {
        return StackTrace.whatWasNull((long[]) ((ThrowablePatch) (Object) this).backtrace, this);
    }
}
