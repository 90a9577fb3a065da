package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** A lazy sequence. Every operation is written in terms of {@code iterator}. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    /** Not in Java SE: it stands behind {@code Collection.stream}. */
    static <T> Stream<T> over(Iterable<T> elements) {
        return Pipeline.deferred(elements::iterator);
    }

    static <T> Stream<T> empty() {
        return new Pipeline<>(sink -> false);
    }

    static <T> Stream<T> of(T element) {
        return over(Collections.singletonList(element));
    }

    static <T> Stream<T> ofNullable(T element) {
        return element == null ? empty() : of(element);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <T> Stream<T> of(T... elements) {
        return over(Arrays.asList(elements));
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return new Pipeline<>(sink -> {
            sink.accept(supplier.get());
            return true;
        });
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        List<T> last = new ArrayList<>(1);
        return generate(() -> {
            if (last.isEmpty()) {
                last.add(seed);
            } else {
                last.set(0, next.apply(last.get(0)));
            }
            return last.get(0);
        });
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> goOn, UnaryOperator<T> next) {
        return iterate(seed, next).takeWhile(goOn);
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        Iterator<? extends T> a = first.iterator();
        Iterator<? extends T> b = second.iterator();
        return new Pipeline<>(sink -> Pipeline.pass(a, sink) || Pipeline.pass(b, sink));
    }

    default Stream<T> filter(Predicate<? super T> test) {
        Iterator<T> elements = iterator();
        return new Pipeline<>(sink -> Pipeline.pass(elements, (T element) -> {
            if (test.test(element)) {
                sink.accept(element);
            }
        }));
    }

    default <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        Iterator<T> elements = iterator();
        return new Pipeline<>(sink -> Pipeline.pass(elements, (T element) -> sink.accept(mapper.apply(element))));
    }

    default <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        Iterator<? extends Stream<? extends R>> parts = this.<Stream<? extends R>>map(mapper)
                .filter(part -> part != null)
                .iterator();
        List<Iterator<? extends R>> current = new ArrayList<>(1);
        current.add(Stream.<R>empty().iterator());
        return new Pipeline<>(sink -> Pipeline.pass(current.get(0), sink)
                || Pipeline.pass(parts, (Stream<? extends R> part) -> current.set(0, part.iterator())));
    }

    default IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return IntStream.over(map(mapper::applyAsInt));
    }

    default LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return LongStream.over(map(mapper::applyAsLong));
    }

    default DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return DoubleStream.over(map(mapper::applyAsDouble));
    }

    default IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return IntStream.over(this.<IntStream>map(mapper).flatMap(part -> part == null ? null : part.boxed()));
    }

    default Stream<T> peek(Consumer<? super T> action) {
        return map(element -> {
            action.accept(element);
            return element;
        });
    }

    default Stream<T> distinct() {
        return filter(new HashSet<T>()::add);
    }

    @SuppressWarnings("unchecked")
    default Stream<T> sorted() {
        return sorted((a, b) -> ((Comparable<T>) a).compareTo(b));
    }

    default Stream<T> sorted(Comparator<? super T> order) {
        Stream<T> unsorted = map(element -> element);
        return Pipeline.deferred(() -> {
            List<T> all = unsorted.collect(Collectors.toList());
            Collections.sort(all, order);
            return all.iterator();
        });
    }

    default Stream<T> limit(long count) {
        long[] left = Pipeline.countdown(count);
        Iterator<T> elements = iterator();
        return new Pipeline<>(sink -> left[0]-- > 0 && Pipeline.pass(elements, sink));
    }

    default Stream<T> skip(long count) {
        long[] left = Pipeline.countdown(count);
        return dropWhile(element -> left[0]-- > 0);
    }

    default Stream<T> takeWhile(Predicate<? super T> test) {
        Iterator<T> elements = iterator();
        return new Pipeline<>(sink -> {
            if (!elements.hasNext()) {
                return false;
            }
            T element = elements.next();
            boolean taken = test.test(element);
            if (taken) {
                sink.accept(element);
            }
            return taken;
        });
    }

    default Stream<T> dropWhile(Predicate<? super T> test) {
        boolean[] taking = {false};
        return filter(element -> taking[0] = taking[0] || !test.test(element));
    }

    default void forEach(Consumer<? super T> action) {
        for (Iterator<T> elements = iterator(); elements.hasNext(); ) {
            action.accept(elements.next());
        }
    }

    default void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    default Object[] toArray() {
        return toList().toArray();
    }

    default <A> A[] toArray(IntFunction<A[]> newArray) {
        List<T> all = toList();
        return all.toArray(newArray.apply(all.size()));
    }

    default List<T> toList() {
        return Collections.unmodifiableList(collect(Collectors.toList()));
    }

    default <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        U result = identity;
        for (Iterator<T> elements = iterator(); elements.hasNext(); ) {
            result = accumulator.apply(result, elements.next());
        }
        return result;
    }

    default T reduce(T identity, BinaryOperator<T> accumulator) {
        return reduce(identity, accumulator, accumulator);
    }

    default Optional<T> reduce(BinaryOperator<T> accumulator) {
        Iterator<T> elements = iterator();
        return elements.hasNext()
                ? Optional.of(Pipeline.deferred(() -> elements).reduce(elements.next(), accumulator))
                : Optional.empty();
    }

    default <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        R result = supplier.get();
        forEach(element -> accumulator.accept(result, element));
        return result;
    }

    default <R, A> R collect(Collector<? super T, A, R> collector) {
        return collector.finisher().apply(collect(collector.supplier(), collector.accumulator(), null));
    }

    default Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.minBy(order));
    }

    default Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.maxBy(order));
    }

    default long count() {
        long[] count = {0};
        forEach(element -> count[0]++);
        return count[0];
    }

    default boolean anyMatch(Predicate<? super T> test) {
        return filter(test).iterator().hasNext();
    }

    default boolean allMatch(Predicate<? super T> test) {
        return !anyMatch(test.negate());
    }

    default boolean noneMatch(Predicate<? super T> test) {
        return !anyMatch(test);
    }

    default Optional<T> findFirst() {
        Iterator<T> elements = iterator();
        return elements.hasNext() ? Optional.of(elements.next()) : Optional.empty();
    }

    default Optional<T> findAny() {
        return findFirst();
    }
}
