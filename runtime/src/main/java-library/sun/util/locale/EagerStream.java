package sun.util.locale;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;

/** What the locale providers use of {@code Stream}, on a list. */
public interface EagerStream {
    ArrayList<Object> items();

    static EagerStream of(Object[] elements) {
        ArrayList<Object> items = new ArrayList<>(Arrays.asList(elements));
        return () -> items;
    }

    static EagerStream of(Object element) {
        return of(new Object[] {element});
    }

    static EagerStream from(Set<?> elements) {
        return of(elements.toArray());
    }

    static EagerStream from(List<?> elements) {
        return of(elements.toArray());
    }

    static EagerStream from(Matcher matcher) {
        EagerStream results = of(new Object[0]);
        while (matcher.find()) {
            results.items().add(matcher.toMatchResult());
        }
        return results;
    }

    static EagerStream concat(EagerStream first, EagerStream second) {
        first.items().addAll(second.items());
        return first;
    }

    default EagerStream flatMap(Function<Object, EagerStream> mapper) {
        EagerStream all = of(new Object[0]);
        forEach(item -> concat(all, mapper.apply(item)));
        return all;
    }

    default EagerStream map(Function<Object, Object> mapper) {
        return flatMap(item -> of(mapper.apply(item)));
    }

    default EagerStream filter(Predicate<Object> test) {
        return flatMap(item -> test.test(item) ? of(item) : of(new Object[0]));
    }

    default EagerStream distinct() {
        return filter(new HashSet<>()::add);
    }

    default void forEach(Consumer<Object> action) {
        for (Object item : items()) {
            action.accept(item);
        }
    }

    default Optional<Object> findFirst() {
        return items().isEmpty() ? Optional.empty() : Optional.of(items().get(0));
    }

    default Optional<Object> findAny() {
        return findFirst();
    }

    default Object[] toArray(IntFunction<Object[]> generator) {
        return items().toArray(generator.apply(0));
    }
}
