package java.util.stream;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** A stream of doubles, as a view of a stream of their boxes. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    Stream<Double> boxed();

    /** Not in Java SE: the opposite of {@link #boxed}. */
    static DoubleStream over(Stream<Double> boxes) {
        return () -> boxes;
    }

    static DoubleStream empty() {
        return over(Stream.empty());
    }

    static DoubleStream of(double value) {
        return over(Stream.of(value));
    }

    static DoubleStream of(double... values) {
        return over(IntStream.range(0, values.length).mapToObj(i -> values[i]));
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return over(Stream.iterate(seed, next::applyAsDouble));
    }

    static DoubleStream iterate(double seed, DoublePredicate goOn, DoubleUnaryOperator next) {
        return over(Stream.iterate(seed, goOn::test, next::applyAsDouble));
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        return over(Stream.generate(supplier::getAsDouble));
    }

    @Override
    default Iterator<Double> iterator() {
        return boxed().iterator();
    }

    @Override
    default DoubleStream sequential() {
        return this;
    }

    @Override
    default DoubleStream parallel() {
        return this;
    }

    default DoubleStream filter(DoublePredicate test) {
        return over(boxed().filter(test::test));
    }

    default DoubleStream map(DoubleUnaryOperator mapper) {
        return over(mapToObj(mapper::applyAsDouble));
    }

    default <R> Stream<R> mapToObj(DoubleFunction<? extends R> mapper) {
        return boxed().map(mapper::apply);
    }

    default IntStream mapToInt(DoubleToIntFunction mapper) {
        return boxed().mapToInt(mapper::applyAsInt);
    }

    default LongStream mapToLong(DoubleToLongFunction mapper) {
        return boxed().mapToLong(mapper::applyAsLong);
    }

    default DoubleStream distinct() {
        return over(boxed().distinct());
    }

    default DoubleStream sorted() {
        return over(boxed().sorted());
    }

    default DoubleStream limit(long count) {
        return over(boxed().limit(count));
    }

    default DoubleStream skip(long count) {
        return over(boxed().skip(count));
    }

    default void forEach(DoubleConsumer action) {
        boxed().forEach(action::accept);
    }

    default double[] toArray() {
        List<Double> all = boxed().toList();
        double[] values = new double[all.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = all.get(i);
        }
        return values;
    }

    default double reduce(double identity, DoubleBinaryOperator operator) {
        return boxed().reduce(identity, operator::applyAsDouble);
    }

    default OptionalDouble reduce(DoubleBinaryOperator operator) {
        return boxed().reduce(operator::applyAsDouble).map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }

    default <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxed().collect(supplier, accumulator::accept, combiner);
    }

    default double sum() {
        return boxed().collect(Sum::new, Sum::add, null).total();
    }

    default OptionalDouble min() {
        return reduce(Math::min);
    }

    default OptionalDouble max() {
        return reduce(Math::max);
    }

    default long count() {
        return boxed().count();
    }

    default OptionalDouble average() {
        return boxed().collect(Sum::new, Sum::add, null).average();
    }

    default OptionalDouble findFirst() {
        return boxed().findFirst().map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }

    default boolean anyMatch(DoublePredicate test) {
        return boxed().anyMatch(test::test);
    }

    default boolean allMatch(DoublePredicate test) {
        return boxed().allMatch(test::test);
    }

    default boolean noneMatch(DoublePredicate test) {
        return boxed().noneMatch(test::test);
    }
}
