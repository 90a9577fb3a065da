package java.lang.reflect;

/** Makes arrays of any type and any number of dimensions. */
class ArrayPatch {
    public static Object newInstance(Class<?> component, int length) {
        return Vm.newArrayOf(component, length);
    }

    public static Object newInstance(Class<?> component, int[] lengths) {
        if (lengths.length == 0) {
            throw new IllegalArgumentException("Empty dimensions array.");
        }
        // An empty array of each inner type finds that type, and checks its length.
        for (int i = lengths.length - 1; i > 0; i--) {
            component = Vm.newArrayOf(component, Math.min(lengths[i], 0)).getClass();
        }
        return filled(component, lengths, 0);
    }

    private static Object filled(Class<?> component, int[] lengths, int dimension) {
        Object array = Vm.newArrayOf(component, lengths[dimension]);
        for (int i = 0; dimension + 1 < lengths.length && i < lengths[dimension]; i++) {
            ((Object[]) array)[i] = filled(component.getComponentType(), lengths, dimension + 1);
        }
        return array;
    }

    public static int getLength(Object array) {
        if (!array.getClass().isArray()) {
            throw new IllegalArgumentException("Argument is not an array");
        }
        return Vm.lengthOf(array);
    }

    @Removed
    static native Object newInstanceImpl(Class<?> component, int length);
}
