package programs;

import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Never runs. With it the executable has an app's size, and so has an app's rivals for inlining and an app's mix of classes. */
final class Ballast {
    private Ballast() {}

    static void use(String[] words) {
        System.out.printf(
                "%s %s%n",
                ZonedDateTime.parse(words[0], DateTimeFormatter.ofPattern(words[1])), new BigDecimal(words[2]).pow(3));
        CompletableFuture.supplyAsync(() -> Arrays.stream(words)
                        .filter(word -> word.matches(words[3]))
                        .collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.toList())))
                .thenAccept(System.out::println)
                .join();
    }
}
