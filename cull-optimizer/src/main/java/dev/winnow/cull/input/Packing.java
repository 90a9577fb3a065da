package dev.winnow.cull.input;

/** How a jar stores one entry. */
public record Packing(boolean deflated, long checksum, long packedSize, long size, String comment) {
    /** An entry with its bytes as they are stored. */
    public record Packed(Packing packing, byte[] data) {}
}
