package programs;

/** A seeded source of numbers and words, cheaper than {@code java.util.Random} so that it does not dominate. */
final class Dice {
    private long state;

    Dice(long seed) {
        state = seed;
    }

    int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (((state >>> 33) * bound) >>> 31);
    }

    /** Low numbers are the most frequent, as common words and popular keys are. */
    int skewed(int bound) {
        return below(below(bound) + 1);
    }

    String word() {
        char[] letters = new char[2 + below(8)];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) ('a' + skewed(26));
        }
        return new String(letters);
    }

    String[] words(int count) {
        String[] words = new String[count];
        for (int i = 0; i < count; i++) {
            words[i] = word();
        }
        return words;
    }
}
