package java.util;

/** The methods that differ from Java SE's. */
final class CollectionsPatch {
    /** The library's never ends when the two values are equal. */
    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = false;
        for (ListIterator<T> elements = list.listIterator(); elements.hasNext(); ) {
            if (Objects.equals(old, elements.next())) {
                elements.set(replacement);
                found = true;
            }
        }
        return found;
    }

    static class UnmodifiableMap {
        static class UnmodifiableEntrySet {
            /** The library's makes an Object[] whatever is asked for, which passes only where casts are unchecked. */
            public <T> T[] toArray(T[] array) {
                List<Object> entries = new ArrayList<Object>();
                for (Object entry : (Iterable<?>) (Object) this) {
                    entries.add(entry);
                }
                return entries.toArray(array);
            }
        }
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }
}
