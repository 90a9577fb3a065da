package java.util.stream;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A stream of longs, as a view of a stream of their boxes. */
public interface LongStream extends BaseStream<Long, LongStream> {
    Stream<Long> boxed();

    /** Not in Java SE: the opposite of {@link #boxed}. */
    static LongStream over(Stream<Long> boxes) {
        return () -> boxes;
    }

    static LongStream empty() {
        return over(Stream.empty());
    }

    static LongStream of(long value) {
        return over(Stream.of(value));
    }

    static LongStream of(long... values) {
        return over(IntStream.range(0, values.length).mapToObj(i -> values[i]));
    }

    static LongStream iterate(long seed, LongUnaryOperator next) {
        return over(Stream.iterate(seed, next::applyAsLong));
    }

    static LongStream iterate(long seed, LongPredicate goOn, LongUnaryOperator next) {
        return over(Stream.iterate(seed, goOn::test, next::applyAsLong));
    }

    static LongStream generate(LongSupplier supplier) {
        return over(Stream.generate(supplier::getAsLong));
    }

    static LongStream range(long from, long to) {
        long[] next = {from};
        return over(Stream.generate(() -> next[0]++).takeWhile(value -> value < to));
    }

    static LongStream rangeClosed(long from, long last) {
        return from > last ? empty() : over(Stream.concat(range(from, last).boxed(), Stream.of(last)));
    }

    default DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    @Override
    default Iterator<Long> iterator() {
        return boxed().iterator();
    }

    @Override
    default LongStream sequential() {
        return this;
    }

    @Override
    default LongStream parallel() {
        return this;
    }

    default LongStream filter(LongPredicate test) {
        return over(boxed().filter(test::test));
    }

    default LongStream map(LongUnaryOperator mapper) {
        return over(mapToObj(mapper::applyAsLong));
    }

    default <R> Stream<R> mapToObj(LongFunction<? extends R> mapper) {
        return boxed().map(mapper::apply);
    }

    default IntStream mapToInt(LongToIntFunction mapper) {
        return boxed().mapToInt(mapper::applyAsInt);
    }

    default DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        return boxed().mapToDouble(mapper::applyAsDouble);
    }

    default LongStream distinct() {
        return over(boxed().distinct());
    }

    default LongStream sorted() {
        return over(boxed().sorted());
    }

    default LongStream limit(long count) {
        return over(boxed().limit(count));
    }

    default LongStream skip(long count) {
        return over(boxed().skip(count));
    }

    default void forEach(LongConsumer action) {
        boxed().forEach(action::accept);
    }

    default long[] toArray() {
        List<Long> all = boxed().toList();
        long[] values = new long[all.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = all.get(i);
        }
        return values;
    }

    default long reduce(long identity, LongBinaryOperator operator) {
        return boxed().reduce(identity, operator::applyAsLong);
    }

    default OptionalLong reduce(LongBinaryOperator operator) {
        return boxed().reduce(operator::applyAsLong).map(OptionalLong::of).orElse(OptionalLong.empty());
    }

    default <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxed().collect(supplier, accumulator::accept, combiner);
    }

    default long sum() {
        return reduce(0, (a, b) -> a + b);
    }

    default OptionalLong min() {
        return reduce(Math::min);
    }

    default OptionalLong max() {
        return reduce(Math::max);
    }

    default long count() {
        return boxed().count();
    }

    default OptionalDouble average() {
        return asDoubleStream().average();
    }

    default OptionalLong findFirst() {
        return boxed().findFirst().map(OptionalLong::of).orElse(OptionalLong.empty());
    }

    default boolean anyMatch(LongPredicate test) {
        return boxed().anyMatch(test::test);
    }

    default boolean allMatch(LongPredicate test) {
        return boxed().allMatch(test::test);
    }

    default boolean noneMatch(LongPredicate test) {
        return boxed().noneMatch(test::test);
    }
}
