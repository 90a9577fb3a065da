package programs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Strings and hashing: splits a text into words, folds their case, counts them and ranks them. */
final class WordCount {
    long run() {
        Dice dice = new Dice(1);
        String[] vocabulary = dice.words(20_000);
        Map<String, Integer> counts = new HashMap<>();
        for (int page = 0; page < 400; page++) {
            count(page(dice, vocabulary), counts);
        }
        List<Map.Entry<String, Integer>> ranked = new ArrayList<>(counts.entrySet());
        Collections.sort(ranked, (a, b) -> {
            int order = b.getValue().compareTo(a.getValue());
            return order != 0 ? order : a.getKey().compareTo(b.getKey());
        });
        long checksum = 0;
        for (Map.Entry<String, Integer> entry : ranked) {
            checksum = checksum * 31 + entry.getKey().hashCode() + entry.getValue();
        }
        return checksum;
    }

    private static String page(Dice dice, String[] vocabulary) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 2000; i++) {
            String word = vocabulary[dice.skewed(vocabulary.length)];
            text.append(i % 12 == 0 ? word.toUpperCase() : word).append(i % 12 == 11 ? ". " : " ");
        }
        return text.toString();
    }

    private static void count(String text, Map<String, Integer> counts) {
        for (int start = 0, end; (end = text.indexOf(' ', start)) >= 0; start = end + 1) {
            String word = text.substring(start, text.charAt(end - 1) == '.' ? end - 1 : end)
                    .toLowerCase();
            Integer count = counts.get(word);
            counts.put(word, count == null ? 1 : count + 1);
        }
    }
}
