package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.ListPatch;
import java.util.Map;
import java.util.MapPatch;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SetPatch;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The common collectors. None has a combiner, as no stream is parallel. */
public final class Collectors {
    private Collectors() {}

    static <T, A, R> Collector<T, A, R> of(
            Supplier<A> supplier, BiConsumer<A, T> accumulator, Function<A, R> finisher) {
        return new Collector<T, A, R>() {

            @Override
            public Supplier<A> supplier() {
                return supplier;
            }

            @Override
            public BiConsumer<A, T> accumulator() {
                return accumulator;
            }

            @Override
            public Function<A, R> finisher() {
                return finisher;
            }
        };
    }

    /** Gathers the elements, and gives them to a function as a stream. */
    private static <T, R> Collector<T, ?, R> streamed(Function<Stream<T>, R> finisher) {
        return collectingAndThen(Collectors.<T>toList(), all -> finisher.apply(Stream.over(all)));
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> supplier) {
        return Collectors.<T, C, C>of(supplier, Collection::add, Function.identity());
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return toCollection(ArrayList::new);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return toCollection(HashSet::new);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), ListPatch::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toList(), SetPatch::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return of(() -> new StringJoiner(delimiter, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapper, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return of(
                next.supplier(), (container, element) -> add.accept(container, mapper.apply(element)), next.finisher());
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> next) {
        return streamed(all -> all.filter(test).collect(next));
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> then) {
        return of(first.supplier(), first.accumulator(), first.finisher().andThen(then));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return summingLong(element -> 1);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summingLong(number::applyAsInt), Long::intValue);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> number) {
        return of(() -> new long[1], (sum, element) -> sum[0] += number.applyAsLong(element), sum -> sum[0]);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
        return of(Sum::new, (sum, element) -> sum.add(number.applyAsDouble(element)), Sum::total);
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) {
        return averagingDouble(number::applyAsInt);
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> number) {
        return averagingDouble(number::applyAsLong);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
        return of(Sum::new, (sum, element) -> sum.add(number.applyAsDouble(element)), sum -> sum.average()
                .orElse(0));
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.maxBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return streamed(all -> all.reduce(operator));
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return streamed(all -> all.reduce(identity, operator));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return groupingBy(key, HashMap::new, next);
    }

    /** The map holds the groups' containers until each is replaced by its result. */
    @SuppressWarnings("unchecked")
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> newMap, Collector<? super T, A, D> next) {
        return Collectors.<T, MapPatch<K, Object>, M>of(
                () -> (MapPatch<K, Object>) newMap.get(),
                (groups, element) -> {
                    K group = Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key");
                    next.accumulator()
                            .accept(
                                    (A) groups.computeIfAbsent(
                                            group, absent -> next.supplier().get()),
                                    element);
                },
                groups -> {
                    groups.replaceAll((group, container) -> next.finisher().apply((A) container));
                    return (M) groups;
                });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> next) {
        Collector<T, ?, Map<Boolean, D>> grouping = groupingBy(test::test, TreeMap::new, next);
        return collectingAndThen(grouping, parts -> {
            for (boolean side : new boolean[] {false, true}) {
                ((MapPatch<Boolean, D>) parts)
                        .computeIfAbsent(side, absent -> Stream.<T>empty().collect(next));
            }
            return parts;
        });
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends V> value) {
        return Collectors.<T, Map<K, V>, Map<K, V>>of(
                HashMap::new, (map, element) -> putOnce(map, key.apply(element), value.apply(element)), map -> map);
    }

    private static <K, V> void putOnce(Map<K, V> map, K key, V value) {
        V earlier = map.put(key, Objects.requireNonNull(value));
        if (earlier != null) {
            throw new IllegalStateException(
                    "Duplicate key " + key + " (attempted merging values " + earlier + " and " + value + ")");
        }
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends V> value, BinaryOperator<V> merger) {
        return toMap(key, value, merger, HashMap::new);
    }

    public static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value,
            BinaryOperator<V> merger,
            Supplier<M> newMap) {
        return Collectors.<T, M, M>of(
                newMap,
                (map, element) -> ((MapPatch<K, V>) map).merge(key.apply(element), value.apply(element), merger),
                Function.identity());
    }
}
