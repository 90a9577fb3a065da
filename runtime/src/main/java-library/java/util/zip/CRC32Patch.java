package java.util.zip;

class CRC32Patch {
    @Replaces
    private static int update(int sum, int b) {
        return updateBytes0(sum, new byte[] {(byte) b}, 0, 1);
    }

    @Replaces
    private static int updateBytes0(int sum, byte[] bytes, int offset, int count) {
        return Zlib.addToChecksum(true, sum, bytes, Zlib.at(offset), count);
    }

    @Replaces
    private static int updateByteBuffer0(int sum, long address, int offset, int count) {
        return Zlib.addToChecksum(true, sum, null, address + offset, count);
    }
}
