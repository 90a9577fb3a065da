// Prints and parses doubles and floats. Java prints the shortest digits only since 19, so this needs a newer JDK.
package app;

import java.util.Random;

public class Main {
    public static void main(String[] args) {
        Random random = new Random(1);
        int rounds = Integer.parseInt(args[0]);
        // Each of these is a positive zero, though a compiler may take it for a negation.
        int zero = args.length - 1;
        System.out.println((0.0 - zero) + " " + (0f - zero) + " " + (0.0 + -(double) zero) + " " + (-(float) zero + 0f) + " " + (0.0 - Math.abs(zero * 0.5)));
        // A product as a divisor must draw no warning.
        System.out.println(7L / (4294967296L * args.length));
        for (long exponent = 0; exponent < 2047; exponent++) {
            for (int offset = -1; offset <= 1; offset++) {
                print(Double.longBitsToDouble((exponent << 52) + offset));
                print(Float.intBitsToFloat(((int) exponent % 256 << 23) + offset));
            }
        }
        for (int i = 0; i < rounds; i++) {
            print(Double.longBitsToDouble(random.nextLong()));
            print(Float.intBitsToFloat(random.nextInt()));
            print(Double.longBitsToDouble(i));
            print(Float.intBitsToFloat(i));
            print(random.nextInt(100000) / 100.0);
            print((double) (random.nextLong() >> random.nextInt(64)));
            print((float) (random.nextLong() >> random.nextInt(64)));
            parse(random.nextInt(100) + "e" + (random.nextInt(700) - 350));
            parse(digits(random, 20) + "." + digits(random, 25) + "E" + (random.nextInt(100) - 50));
            parse(digits(random, 7) + "." + digits(random, 9));
            parse("0x" + Long.toString(random.nextLong() >>> 1 + random.nextInt(63), 16) + ".8p" + (random.nextInt(2300) - 1200));
            // Halfway between two doubles or two floats, and just beside that.
            long tie = i % 2 == 0 ? (random.nextLong() >>> 11 | 1L << 52) * 2 + 1 : (random.nextInt(1 << 23) | 1L << 23) * 2 + 1;
            parse(tie + (i % 3 == 0 ? "" : ".0" + "0".concat(digits(random, 3))));
        }
        String zeros = new String(new char[900]).replace('\0', '0');
        for (String text : new String[] {"", " ", ".", "-", "e1", "1e", "1e+", "1..2", "1.2.3", " 1.5d ", "+.5F", "5.", "1ff", "NaN", "-NaN",
                "nan", "-Infinity", "Infinity1", "0x1", "0x.p1", "0X1P-1074", "0x1p-1075", "0x1.0000001p-1075", "1e99999999999999999999",
                "0e99999999999", "1e-99999999999", "\u0663", "1_0", "2.4703282292062327e-324", "2.4703282292062328e-324",
                "1.7976931348623158e308", "1.7976931348623159e308", "3.4028235677973366e38", "7.006492321624086e-46",
                "9007199254740993." + zeros, "9007199254740993." + zeros + "1", "0." + zeros + "1e901", "1" + zeros + "e-900"}) {
            parse(text);
        }
    }

    static String digits(Random random, int most) {
        StringBuilder digits = new StringBuilder();
        for (int i = random.nextInt(most); i >= 0; i--) digits.append(random.nextInt(10));
        return digits.toString();
    }

    static void print(double value) {
        String text = Double.toString(value);
        System.out.println(text + " " + (Double.compare(Double.parseDouble(text), value) == 0));
    }

    static void print(float value) {
        String text = Float.toString(value);
        System.out.println(text + "f " + (Float.compare(Float.parseFloat(text), value) == 0));
    }

    static void parse(String text) {
        try {
            System.out.println(text.length() > 99 ? "long" : text);
            System.out.println(Double.parseDouble(text) + " " + Float.parseFloat(text));
        } catch (NumberFormatException e) {
            System.out.println(e.getMessage());
        }
    }
}
