package programs;

/** Exceptions: checks orders through nested handlers, where about one in ten fails. */
final class Validation {
    private static final class Rejected extends Exception {
        Rejected(String message, Throwable cause) {
            super(message, cause);
        }
    }

    private final int[] stock = new int[64];
    private int audited;

    long run() {
        Dice dice = new Dice(10);
        String[] quantities = new String[100];
        for (int i = 0; i < quantities.length; i++) {
            quantities[i] = i % 25 == 0 ? dice.word() : Integer.toString(i * 11);
        }
        long checksum = 0;
        for (int i = 0; i < 600_000; i++) {
            try {
                checksum += order(dice.below(stock.length), quantities[dice.below(100)]);
            } catch (Rejected e) {
                checksum -= e.getMessage().length() + (e.getCause() == null ? 0 : 7);
            }
        }
        return checksum + audited;
    }

    private int order(int product, String quantity) throws Rejected {
        try {
            return reserve(product, parse(quantity));
        } finally {
            audited++;
        }
    }

    private static int parse(String quantity) throws Rejected {
        try {
            return Integer.parseInt(quantity);
        } catch (NumberFormatException e) {
            throw new Rejected("not a number: " + quantity, e);
        }
    }

    private int reserve(int product, int quantity) throws Rejected {
        if (quantity > 1020) {
            throw new Rejected("too many", null);
        }
        stock[product] = (stock[product] + quantity) % 10_000;
        return stock[product];
    }
}
