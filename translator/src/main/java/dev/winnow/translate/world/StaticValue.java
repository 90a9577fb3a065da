package dev.winnow.translate.world;

import org.jspecify.annotations.Nullable;

/** A value that is known during translation: the bits of a primitive, or a reference as {@link StaticObject} has them. */
public record StaticValue(long bits, @Nullable Object reference) {
    public static final StaticValue ZERO = new StaticValue(0, null);

    /** The value of a boxed int, long, float or double, or of a string literal; zero for null. */
    public static StaticValue of(@Nullable Object constant) {
        if (constant instanceof Float single) {
            return new StaticValue(Float.floatToRawIntBits(single), null);
        }
        if (constant instanceof Double number) {
            return new StaticValue(Double.doubleToRawLongBits(number), null);
        }
        return constant instanceof Number number
                ? new StaticValue(number.longValue(), null)
                : new StaticValue(0, constant);
    }
}
