package java.util.zip;

class Adler32Patch {
    @Replaces
    private static int update(int sum, int b) {
        return updateBytes(sum, new byte[] {(byte) b}, 0, 1);
    }

    @Replaces
    private static int updateBytes(int sum, byte[] bytes, int offset, int count) {
        return Zlib.addToChecksum(false, sum, bytes, Zlib.at(offset), count);
    }

    @Replaces
    private static int updateByteBuffer(int sum, long address, int offset, int count) {
        return Zlib.addToChecksum(false, sum, null, address + offset, count);
    }
}
