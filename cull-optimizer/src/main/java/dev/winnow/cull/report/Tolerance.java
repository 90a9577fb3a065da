package dev.winnow.cull.report;

import dev.winnow.cull.message.BadInputException;
import java.math.BigDecimal;

/** How far a count of kept classes, methods or fields may grow before a comparison fails. */
public final class Tolerance {
    public static final Tolerance NONE = new Tolerance(BigDecimal.ZERO, false);

    private final BigDecimal amount;
    private final boolean percent;

    private Tolerance(BigDecimal amount, boolean percent) {
        this.amount = amount;
        this.percent = percent;
    }

    /** Reads a number of items, such as {@code 20}, or a share of the old count, such as {@code 0.5%}. */
    public static Tolerance parse(String text) {
        if (!text.matches("[0-9]+|[0-9]*\\.?[0-9]+%")) {
            throw new BadInputException(
                    "a tolerance is a count such as 20, or a share such as 0.5%, not '" + text + "'");
        }
        return new Tolerance(new BigDecimal(text.replace("%", "")), text.endsWith("%"));
    }

    boolean allows(int before, int after) {
        BigDecimal allowed = percent ? amount.multiply(BigDecimal.valueOf(before, 2)) : amount;
        return BigDecimal.valueOf(after - before).compareTo(allowed) <= 0;
    }

    @Override
    public String toString() {
        return amount.toPlainString() + (percent ? "%" : "");
    }
}
