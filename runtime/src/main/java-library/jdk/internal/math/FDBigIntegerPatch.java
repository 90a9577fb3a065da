package jdk.internal.math;

/** The JDK's way to print one, which only a debugger asks for, brings in {@code BigInteger}. */
class FDBigIntegerPatch {
    @Override
    public String toString() {
        return "FDBigInteger";
    }
}
