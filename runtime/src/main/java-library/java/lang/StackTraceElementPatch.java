package java.lang;

import java.util.Objects;

/** Prints and compares as in Java SE. */
final class StackTraceElementPatch {
    @Existing
    private String declaringClass;

    @Existing
    private String methodName;

    @Existing
    private String fileName;

    @Existing
    private int lineNumber;

    @Override
    public String toString() {
        String place = fileName == null ? "Unknown Source" : lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
        return declaringClass + "." + methodName + "(" + place + ")";
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof StackTraceElementPatch)) {
            return false;
        }
        StackTraceElementPatch that = (StackTraceElementPatch) other;
        return lineNumber == that.lineNumber
                && declaringClass.equals(that.declaringClass)
                && methodName.equals(that.methodName)
                && Objects.equals(fileName, that.fileName);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * declaringClass.hashCode() + methodName.hashCode()) + lineNumber;
    }
}
