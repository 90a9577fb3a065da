package programs;

import java.io.UnsupportedEncodingException;

/** Concatenation and number conversion: writes lines of comma-separated values as bytes, and reads them back. */
final class Invoices {
    long run() throws UnsupportedEncodingException {
        Dice dice = new Dice(3);
        String[] customers = dice.words(500);
        long checksum = 0;
        for (int i = 0; i < 250_000; i++) {
            double price = dice.below(100_000) / 100.0;
            String line = "INV-" + i + ", " + customers[dice.below(500)] + " ," + dice.below(50) + "," + price;
            checksum = checksum * 31 + total(new String(line.getBytes("UTF-8"), "UTF-8"));
        }
        return checksum;
    }

    private static long total(String line) {
        int first = line.indexOf(',');
        int second = line.indexOf(',', first + 1);
        int third = line.lastIndexOf(',');
        String customer = line.substring(first + 1, second).trim();
        int quantity = Integer.parseInt(line.substring(second + 1, third));
        double price = Double.parseDouble(line.substring(third + 1));
        return Math.round(quantity * price * 100) + (customer.startsWith("a") ? customer.length() : 0);
    }
}
