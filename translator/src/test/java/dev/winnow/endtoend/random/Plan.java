package dev.winnow.endtoend.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The declarations of one random program, and the dice that write its code. Fields, arguments, results and classes are
 * each given a {@link Variety}, so that much of the program is constant, or very nearly so, for the cull to fold.
 *
 * <p>Every program ends: code calls only methods of lower levels, and loops are short.
 */
final class Plan {
    static final int CLASSES = 5;

    /** Constructors call methods of level 0, and code above their level makes objects. */
    static final int CONSTRUCTOR_LEVEL = 1;

    static final int TOP_LEVEL = 3;

    /** How a value varies. For a class: how often it is instantiated. */
    enum Variety {
        NEVER_SET,
        CONSTANT,
        NEARLY_CONSTANT,
        FREE
    }

    record Slot(Type type, Variety variety, String constant) {}

    record Field(String name, int owner, boolean isStatic, Slot slot) {}

    record Method(String name, int owner, boolean isStatic, int level, List<Slot> parameters, Slot result) {}

    final List<Field> fields = new ArrayList<>();
    final List<Method> methods = new ArrayList<>();
    final List<Integer> superclasses = new ArrayList<>(List.of(-1));
    final List<Variety> allocations = new ArrayList<>(List.of(Variety.FREE));

    private final Random random;

    Plan(long seed) {
        random = new Random(seed * 0x9e3779b97f4a7c15L);
        for (int i = 1; i < CLASSES; i++) {
            superclasses.add(below(i));
            allocations.add(pick(List.of(Variety.values())));
        }
        for (int i = 0; i < 12; i++) {
            boolean isStatic = chance(50);
            fields.add(new Field("f" + i, isStatic ? below(CLASSES) : 0, isStatic, slot()));
        }
        for (int i = 0; i < 6; i++) {
            boolean isStatic = i % 2 != 0;
            List<Slot> parameters = new ArrayList<>();
            for (int count = below(4); count > 0; count--) {
                parameters.add(slot());
            }
            methods.add(new Method("m" + i, isStatic ? below(CLASSES) : 0, isStatic, i / 2, parameters, slot()));
        }
    }

    private Slot slot() {
        Type type = pick(Type.ANY);
        return new Slot(type, chance(30) ? Variety.FREE : pick(List.of(Variety.values())), literal(type));
    }

    String literal(Type type) {
        return "(" + pick(type.literals()) + ")";
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean chance(int percent) {
        return below(100) < percent;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }
}
