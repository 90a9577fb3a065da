package app;

import java.util.Random;

/** Aligned arrays of every size share the heap with others, and keep their contents through collections and copies. */
public class Main {
    static native byte[] bytes(int length, int alignment);

    static native String[] strings(int length, int alignment);

    static native boolean isAligned(Object array, int alignment);

    public static void main(String[] args) {
        Random random = new Random(1);
        byte[][] kept = new byte[40][];
        String[][] keptStrings = new String[kept.length][];
        int misaligned = 0;
        int notZero = 0;
        int damaged = 0;
        for (int round = 0; round < 600; round++) {
            int alignment = 1 << random.nextInt(round % 4 == 0 ? 16 : 7);
            int length = random.nextInt(1 << random.nextInt(18));
            byte[] array = bytes(length, alignment);
            String[] names = strings(length / 64 + 1, alignment);
            misaligned += isAligned(array, alignment) && isAligned(names, alignment) ? 0 : 1;
            byte[] pattern = new byte[length];
            for (int i = 0; i < length; i++) {
                notZero += array[i] == 0 ? 0 : 1;
                pattern[i] = (byte) (i + length);
            }
            System.arraycopy(pattern, 0, array, 0, length);
            int slot = random.nextInt(kept.length);
            if (kept[slot] != null) {
                damaged += isWhole(kept[slot], keptStrings[slot]) ? 0 : 1;
                damaged += isWhole(kept[slot].clone(), keptStrings[slot].clone()) ? 0 : 1;
            }
            kept[slot] = array;
            keptStrings[slot] = names;
            if (round % 50 == 0) {
                System.gc();
            }
            names[0] = "length " + length;
            names[names.length - 1] = "length " + length;
        }
        System.out.println(misaligned + " misaligned, " + notZero + " not zero, " + damaged + " damaged");
        try {
            bytes(-1, 16);
        } catch (NegativeArraySizeException e) {
            System.out.println("negative");
        }
    }

    static boolean isWhole(byte[] array, String[] names) {
        for (int i = 0; i < array.length; i++) {
            if (array[i] != (byte) (i + array.length)) {
                return false;
            }
        }
        return names[0].equals("length " + array.length) && names[names.length - 1].equals(names[0]);
    }
}
