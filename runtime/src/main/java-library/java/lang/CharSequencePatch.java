package java.lang;

import java.util.stream.IntStream;

/** The default methods of Java 8 to 15. */
interface CharSequencePatch extends CharSequence {
    default boolean isEmpty() {
        return length() == 0;
    }

    default IntStream chars() {
        return IntStream.range(0, length()).map(this::charAt);
    }

    default IntStream codePoints() {
        return IntStream.iterate(0, i -> i < length(), i -> i + Character.charCount(Character.codePointAt(this, i)))
                .map(i -> Character.codePointAt(this, i));
    }
}
