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
}
