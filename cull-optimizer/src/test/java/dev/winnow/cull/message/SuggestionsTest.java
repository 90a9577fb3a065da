package dev.winnow.cull.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
    private static final List<String> NAMES =
            List.of("com.shop.Main", "com.shop.Mail", "com.shop.Basket", "org.lib.Invoice", "org.lib.Invoice.total");

    @ParameterizedTest
    @CsvSource({
        "com.shop.Mian, com.shop.Main",
        "com.shop.Baskets, com.shop.Basket",
        "com.shp.Basket, com.shop.Basket",
        "Baskt, com.shop.Basket",
        "INVOICE, org.lib.Invoice",
        "com.shop.Invoice, org.lib.Invoice",
        "Invoice.totl, org.lib.Invoice.total"
    })
    void findsTheOneClosestName(String typed, String meant) {
        assertThat(Suggestions.closest(typed, NAMES)).containsExactly(meant);
    }

    @Test
    void offersEveryEquallyCloseNameAndNoFarOne() {
        assertThat(Suggestions.didYouMean("com.shop.Maix", NAMES))
                .isEqualTo("; did you mean com.shop.Mail or com.shop.Main?");
        assertThat(Suggestions.didYouMean("com.shop.Warehouse", NAMES)).isEmpty();
        assertThat(Suggestions.didYouMean("", NAMES)).isEmpty();
    }
}
