package java.util.stream;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A stream of ints, as a view of a stream of their boxes. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    Stream<Integer> boxed();

    /** Not in Java SE: the opposite of {@link #boxed}. */
    static IntStream over(Stream<Integer> boxes) {
        return () -> boxes;
    }

    static IntStream empty() {
        return over(Stream.empty());
    }

    static IntStream of(int value) {
        return over(Stream.of(value));
    }

    static IntStream of(int... values) {
        return over(IntStream.range(0, values.length).mapToObj(i -> values[i]));
    }

    static IntStream iterate(int seed, IntUnaryOperator next) {
        return over(Stream.iterate(seed, next::applyAsInt));
    }

    static IntStream iterate(int seed, IntPredicate goOn, IntUnaryOperator next) {
        return over(Stream.iterate(seed, goOn::test, next::applyAsInt));
    }

    static IntStream generate(IntSupplier supplier) {
        return over(Stream.generate(supplier::getAsInt));
    }

    static IntStream range(int from, int to) {
        return LongStream.range(from, to).mapToInt(value -> (int) value);
    }

    static IntStream rangeClosed(int from, int last) {
        return LongStream.rangeClosed(from, last).mapToInt(value -> (int) value);
    }

    default LongStream asLongStream() {
        return mapToLong(value -> value);
    }

    default DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    @Override
    default Iterator<Integer> iterator() {
        return boxed().iterator();
    }

    @Override
    default IntStream sequential() {
        return this;
    }

    @Override
    default IntStream parallel() {
        return this;
    }

    default IntStream filter(IntPredicate test) {
        return over(boxed().filter(test::test));
    }

    default IntStream map(IntUnaryOperator mapper) {
        return over(mapToObj(mapper::applyAsInt));
    }

    default <R> Stream<R> mapToObj(IntFunction<? extends R> mapper) {
        return boxed().map(mapper::apply);
    }

    default LongStream mapToLong(IntToLongFunction mapper) {
        return boxed().mapToLong(mapper::applyAsLong);
    }

    default DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return boxed().mapToDouble(mapper::applyAsDouble);
    }

    default IntStream distinct() {
        return over(boxed().distinct());
    }

    default IntStream sorted() {
        return over(boxed().sorted());
    }

    default IntStream limit(long count) {
        return over(boxed().limit(count));
    }

    default IntStream skip(long count) {
        return over(boxed().skip(count));
    }

    default void forEach(IntConsumer action) {
        boxed().forEach(action::accept);
    }

    default int[] toArray() {
        List<Integer> all = boxed().toList();
        int[] values = new int[all.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = all.get(i);
        }
        return values;
    }

    default int reduce(int identity, IntBinaryOperator operator) {
        return boxed().reduce(identity, operator::applyAsInt);
    }

    default OptionalInt reduce(IntBinaryOperator operator) {
        return boxed().reduce(operator::applyAsInt).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    default <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxed().collect(supplier, accumulator::accept, combiner);
    }

    default int sum() {
        return reduce(0, (a, b) -> a + b);
    }

    default OptionalInt min() {
        return reduce(Math::min);
    }

    default OptionalInt max() {
        return reduce(Math::max);
    }

    default long count() {
        return boxed().count();
    }

    default OptionalDouble average() {
        return asDoubleStream().average();
    }

    default OptionalInt findFirst() {
        return boxed().findFirst().map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    default boolean anyMatch(IntPredicate test) {
        return boxed().anyMatch(test::test);
    }

    default boolean allMatch(IntPredicate test) {
        return boxed().allMatch(test::test);
    }

    default boolean noneMatch(IntPredicate test) {
        return boxed().noneMatch(test::test);
    }
}
