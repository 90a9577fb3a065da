package programs;

import java.util.Arrays;

/** Loops over arrays: convolves and blends an image of packed pixels. */
final class ImageFilter {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;
    private static final int[][] SHARPEN = {{-1, -2, -1}, {-2, 28, -2}, {-1, -2, -1}};
    private static final int[][] BLUR = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};

    long run() {
        Dice dice = new Dice(8);
        int[] image = new int[WIDTH * HEIGHT];
        for (int i = 0; i < image.length; i++) {
            image[i] = dice.below(1 << 24);
        }
        for (int pass = 0; pass < 12; pass++) {
            blend(image, convolve(image, pass % 3 == 0 ? SHARPEN : BLUR), 160);
        }
        return Arrays.hashCode(image);
    }

    private static int[] convolve(int[] image, int[][] kernel) {
        int[] result = new int[image.length];
        for (int y = 1; y < HEIGHT - 1; y++) {
            for (int x = 1; x < WIDTH - 1; x++) {
                int red = 0;
                int green = 0;
                int blue = 0;
                for (int row = 0; row < kernel.length; row++) {
                    for (int column = 0; column < kernel[row].length; column++) {
                        int pixel = image[(y + row - 1) * WIDTH + x + column - 1];
                        red += (pixel >> 16 & 255) * kernel[row][column];
                        green += (pixel >> 8 & 255) * kernel[row][column];
                        blue += (pixel & 255) * kernel[row][column];
                    }
                }
                result[y * WIDTH + x] = clamp(red / 16) << 16 | clamp(green / 16) << 8 | clamp(blue / 16);
            }
        }
        return result;
    }

    private static int clamp(int channel) {
        return Math.min(255, Math.max(0, channel));
    }

    private static void blend(int[] image, int[] layer, int alpha) {
        for (int i = 0; i < image.length; i++) {
            int redBlue = (image[i] & 0xff00ff) * (256 - alpha) + (layer[i] & 0xff00ff) * alpha;
            int green = (image[i] & 0xff00) * (256 - alpha) + (layer[i] & 0xff00) * alpha;
            image[i] = (redBlue & 0xff00ff00 | green & 0xff0000) >>> 8;
        }
    }
}
