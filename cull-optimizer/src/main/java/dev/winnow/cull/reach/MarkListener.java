package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;

/**
 * A source of marks beyond the bytecode's own: roots, rules, reflection. A listener serves one run, on one thread, and
 * may call its {@link Marker} from any of these methods.
 */
public interface MarkListener {
    /** Called before any code is scanned. */
    void start(Marker marker);

    /** Called once for each mark, in order. Opaque library items get no marks. */
    default void marked(Mark mark) {}

    /** A live instruction calls a method, which may be an opaque library's. */
    default void called(Mark caller, int bytecodeOffset, MethodInfo resolved) {}

    /** A live instruction loads a string constant. */
    default void loadedString(Mark user, int bytecodeOffset, String text) {}

    /** A live instruction loads the class, or an array of it, as a constant. Opaque classes are left out. */
    default void loadedClass(Mark user, int bytecodeOffset, ClassInfo type) {}

    /** A live instruction casts to the class, or tests for it. Opaque classes are left out. */
    default void testedClass(Mark user, int bytecodeOffset, ClassInfo type) {}

    /** A live call of the first method can run the second, which is another. */
    default void selected(MethodInfo resolved, MethodInfo target) {}

    /** A live instruction reads a field that can hold objects. */
    default void read(Mark user, int bytecodeOffset, FieldInfo field) {}

    /** A live instruction writes a field. */
    default void wrote(Mark user, int bytecodeOffset, FieldInfo field) {}

    /** Code that is not scanned calls the method or writes the field. */
    default void usedUnseen(Member member) {}

    /** A kept class or a live method needs a class that nothing defines. Called once for each such pair. */
    default void missed(String className, Item neededBy) {}

    /** Nothing is left to do. If any listener now marks more, all are called again later. */
    default void drained() {}
}
