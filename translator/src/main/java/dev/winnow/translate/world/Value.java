package dev.winnow.translate.world;

import org.jspecify.annotations.Nullable;

/** A value that is known during translation: the bits of a primitive, or a reference as {@link StaticObject} has them. */
public record Value(long bits, @Nullable Object reference) {
    public static final Value ZERO = new Value(0, null);

    /** The value of a boxed int, long, float or double, or of a string literal; zero for null. */
    public static Value of(@Nullable Object constant) {
        if (constant instanceof Float single) {
            return new Value(Float.floatToRawIntBits(single), null);
        }
        if (constant instanceof Double number) {
            return new Value(Double.doubleToRawLongBits(number), null);
        }
        return constant instanceof Number number ? new Value(number.longValue(), null) : new Value(0, constant);
    }
}
