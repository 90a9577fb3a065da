package programs;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Bytes and branches: compresses a text by back references, expands it, and takes its CRC. */
final class Compression {
    private static final int SHORTEST = 4;
    private static final int LONGEST = 127 + SHORTEST;

    long run() {
        Dice dice = new Dice(9);
        String[] words = dice.words(800);
        StringBuilder text = new StringBuilder();
        while (text.length() < 500_000) {
            text.append(words[dice.skewed(words.length)]).append(' ');
        }
        byte[] original = text.toString().getBytes();
        long checksum = 0;
        for (int i = 0; i < 10; i++) {
            byte[] packed = compress(original);
            checksum = checksum * 31 + packed.length + crc(expand(packed, original.length));
        }
        return checksum;
    }

    private static byte[] compress(byte[] data) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int[] lastSeen = new int[1 << 14];
        Arrays.fill(lastSeen, -1 << 20);
        for (int i = 0; i < data.length; ) {
            int length = 0;
            int distance = 0;
            if (i + SHORTEST <= data.length) {
                int hash = (data[i] | data[i + 1] << 8 | data[i + 2] << 16 | data[i + 3] << 24) * 0x9e3779b1 >>> 18;
                distance = i - lastSeen[hash];
                lastSeen[hash] = i;
                int limit = distance < 1 << 16 ? Math.min(LONGEST, data.length - i) : 0;
                while (length < limit && data[i + length] == data[i + length - distance]) {
                    length++;
                }
            }
            if (length >= SHORTEST) {
                out.write(128 + length - SHORTEST);
                out.write(distance >> 8);
                out.write(distance);
                i += length;
            } else {
                out.write(data[i++]);
            }
        }
        return out.toByteArray();
    }

    private static byte[] expand(byte[] packed, int size) {
        byte[] data = new byte[size];
        for (int i = 0, next = 0; i < packed.length; ) {
            int code = packed[i++];
            if (code >= 0) {
                data[next++] = (byte) code;
            } else {
                int distance = (packed[i++] & 255) << 8 | packed[i++] & 255;
                for (int end = next + (code & 127) + SHORTEST; next < end; next++) {
                    data[next] = data[next - distance];
                }
            }
        }
        return data;
    }

    private static int crc(byte[] data) {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            table[i] = i;
            for (int bit = 0; bit < 8; bit++) {
                table[i] = table[i] >>> 1 ^ -(table[i] & 1) & 0xedb88320;
            }
        }
        int crc = -1;
        for (byte b : data) {
            crc = table[(crc ^ b) & 255] ^ crc >>> 8;
        }
        return ~crc;
    }
}
