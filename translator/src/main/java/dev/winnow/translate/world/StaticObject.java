package dev.winnow.translate.world;

import dev.winnow.runtime.Contract;
import org.jspecify.annotations.Nullable;

/**
 * An object or array that is made during translation, as the little-endian words that it has in memory. A reference is
 * null, a {@code String} for a literal, a {@link JavaType} for a class, a {@code Character} for the class of the
 * primitive with that descriptor, or another static object.
 */
public final class StaticObject {
    private final StaticImage image;
    private final JavaType type;
    private final long[] bits;
    private final @Nullable Object[] references;
    int place = -1;

    /** @param size in bytes, with the header */
    public StaticObject(StaticImage image, JavaType type, int size) {
        this.image = image;
        this.type = type;
        bits = new long[(size + 7) / 8];
        references = new Object[bits.length];
        references[0] = type;
    }

    public static StaticObject array(StaticImage image, JavaType type, int length) {
        int elementSize = Field.sizeOf(type.name().charAt(1));
        StaticObject array = new StaticObject(image, type, Contract.ARRAY_ELEMENTS_AT + length * elementSize);
        array.setBits(Contract.ARRAY_LENGTH_AT, 'I', length);
        array.setBits(Contract.ARRAY_ELEMENT_SIZE_AT, 'B', elementSize);
        array.setBits(Contract.ARRAY_DIMENSIONS_AT, 'B', type.dimensions());
        return array;
    }

    public StaticObject copyOfArray(StaticImage into) {
        StaticObject copy = array(into, type, length());
        System.arraycopy(bits, 0, copy.bits, 0, bits.length);
        System.arraycopy(references, 0, copy.references, 0, references.length);
        return copy;
    }

    public StaticImage image() {
        return image;
    }

    public JavaType type() {
        return type;
    }

    /** The index of its first word in its image. */
    public int place() {
        return place;
    }

    public int wordCount() {
        return bits.length;
    }

    public int length() {
        return (int) bits(Contract.ARRAY_LENGTH_AT, 'I');
    }

    /** The primitive with this descriptor at an offset in bytes, extended as the JVM does. */
    public long bits(int offset, char storage) {
        int spare = 64 - 8 * Field.sizeOf(storage);
        long top = bits[offset / 8] >>> offset % 8 * 8 << spare;
        return storage == 'C' ? top >>> spare : top >> spare;
    }

    public void setBits(int offset, char storage, long value) {
        long mask = -1L >>> 64 - 8 * Field.sizeOf(storage) << offset % 8 * 8;
        bits[offset / 8] = bits[offset / 8] & ~mask | value << offset % 8 * 8 & mask;
    }

    public @Nullable Object reference(int offset) {
        return references[offset / 8];
    }

    public void setReference(int offset, @Nullable Object value) {
        references[offset / 8] = value;
    }
}
