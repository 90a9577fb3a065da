package jdk.internal.reflect;

import java.lang.reflect.ClassFile;

/** The constants that annotations refer to. */
public final class ConstantPoolPatch {
    private final ClassFile file;

    @Removed
    private static native void clinit();

    public ConstantPoolPatch(ClassFile file) {
        this.file = file;
    }

    public int getIntAt(int index) {
        return file.intConstant(index);
    }

    public long getLongAt(int index) {
        return file.longConstant(index);
    }

    public float getFloatAt(int index) {
        return Float.intBitsToFloat(file.intConstant(index));
    }

    public double getDoubleAt(int index) {
        return Double.longBitsToDouble(file.longConstant(index));
    }

    public String getUTF8At(int index) {
        return file.textConstant(index);
    }
}
