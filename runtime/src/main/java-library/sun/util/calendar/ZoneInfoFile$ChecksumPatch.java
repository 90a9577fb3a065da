package sun.util.calendar;

/** A CRC-32 of its own, so that zones do not need zlib. */
class ZoneInfoFile$ChecksumPatch {
    private int sum;

    public void update(byte[] bytes) {
        int crc = ~sum;
        for (byte unit : bytes) {
            crc ^= unit & 0xff;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                crc = crc >>> 1 ^ -(crc & 1) & 0xedb88320;
            }
        }
        sum = ~crc;
    }

    public long getValue() {
        return sum & 0xffffffffL;
    }
}
