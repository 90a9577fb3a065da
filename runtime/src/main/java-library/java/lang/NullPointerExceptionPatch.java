package java.lang;

class NullPointerExceptionPatch {
    @Replaces
    private String getExtendedNPEMessage() {
        return null;
    }
}
