package java.util;

import java.util.function.UnaryOperator;

/** The default and static methods of Java 8 to 10. */
public interface ListPatch<E> extends List<E> {
    default void replaceAll(UnaryOperator<E> operator) {
        Guard.over(this, () -> {
            for (ListIterator<E> elements = listIterator(); elements.hasNext(); ) {
                elements.set(operator.apply(elements.next()));
            }
        });
    }

    default void sort(Comparator<? super E> order) {
        Guard.over(this, () -> Collections.sort(this, order));
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return Immutable.list(elements.toArray());
    }

    static <E> List<E> of() {
        return Immutable.list(new Object[] {});
    }

    static <E> List<E> of(E e1) {
        return Immutable.list(new Object[] {e1});
    }

    static <E> List<E> of(E e1, E e2) {
        return Immutable.list(new Object[] {e1, e2});
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return Immutable.list(new Object[] {e1, e2, e3});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return Immutable.list(new Object[] {e1, e2, e3, e4});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Immutable.list(new Object[] {e1, e2, e3, e4, e5});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Immutable.list(new Object[] {e1, e2, e3, e4, e5, e6});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Immutable.list(new Object[] {e1, e2, e3, e4, e5, e6, e7});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Immutable.list(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Immutable.list(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Immutable.list(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9, e10});
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> List<E> of(E... elements) {
        return Immutable.list(elements);
    }
}
