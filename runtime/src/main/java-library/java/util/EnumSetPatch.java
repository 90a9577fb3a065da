package java.util;

/** A sorted set of one enum's constants. The library's is unordered, and has no factory that works. */
class EnumSetPatch<E extends Enum<E>> extends AbstractSet<E> {
    private final Class<E> type;
    private final Set<E> members = new TreeSet<>();

    @Removed
    private HashSet<E> internal;

    @Removed
    public EnumSetPatch() {
        this(null);
    }

    private EnumSetPatch(Class<E> type) {
        this.type = type;
    }

    public static <E extends Enum<E>> EnumSetPatch<E> noneOf(Class<E> type) {
        return new EnumSetPatch<>(Objects.requireNonNull(type));
    }

    @SuppressWarnings("unchecked")
    public static <E extends Enum<E>> EnumSetPatch<E> allOf(Class<E> type) {
        EnumSetPatch<E> set = noneOf(type);
        Collections.addAll(set, (E[]) ((ClassPatch) (Object) type).getEnumConstants());
        return set;
    }

    public static <E extends Enum<E>> EnumSetPatch<E> complementOf(EnumSetPatch<E> other) {
        EnumSetPatch<E> set = allOf(other.type);
        set.removeAll(other);
        return set;
    }

    public static <E extends Enum<E>> EnumSetPatch<E> copyOf(EnumSetPatch<E> other) {
        return other.clone();
    }

    public static <E extends Enum<E>> EnumSetPatch<E> copyOf(Collection<E> others) {
        if (others instanceof EnumSetPatch) {
            return ((EnumSetPatch<E>) others).clone();
        }
        if (others.isEmpty()) {
            throw new IllegalArgumentException("Collection is empty");
        }
        EnumSetPatch<E> set = of(others.iterator().next());
        set.addAll(others);
        return set;
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSetPatch<E> of(E first, E... rest) {
        EnumSetPatch<E> set = of(first);
        for (E constant : rest) {
            set.add(constant);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSetPatch<E> of(E e1) {
        return noneOf(e1.getDeclaringClass()).with(e1);
    }

    public static <E extends Enum<E>> EnumSetPatch<E> of(E e1, E e2) {
        return of(e1).with(e2);
    }

    public static <E extends Enum<E>> EnumSetPatch<E> of(E e1, E e2, E e3) {
        return of(e1, e2).with(e3);
    }

    public static <E extends Enum<E>> EnumSetPatch<E> of(E e1, E e2, E e3, E e4) {
        return of(e1, e2, e3).with(e4);
    }

    public static <E extends Enum<E>> EnumSetPatch<E> of(E e1, E e2, E e3, E e4, E e5) {
        return of(e1, e2, e3, e4).with(e5);
    }

    private EnumSetPatch<E> with(E constant) {
        add(constant);
        return this;
    }

    @Override
    public boolean add(E constant) {
        return members.add(Objects.requireNonNull(constant));
    }

    @Override
    public boolean contains(Object other) {
        return type.isInstance(other) && members.contains(other);
    }

    @Override
    public Iterator<E> iterator() {
        return members.iterator();
    }

    @Override
    public int size() {
        return members.size();
    }

    @Override
    @SuppressWarnings("deprecation")
    public EnumSetPatch<E> clone() {
        EnumSetPatch<E> copy = noneOf(type);
        copy.addAll(this);
        return copy;
    }
}
