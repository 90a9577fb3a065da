package dev.winnow.cull.input;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A library, whose classes are read only when asked for. Thread-safe. */
public interface ClassSource {
    /** The class file of a name such as {@code java/lang/String}, or null if the library lacks it. */
    byte @Nullable [] find(String internalName);

    /** The class files that may refer to the inputs: all but those of a JDK or another platform's own library. */
    default List<Resource> thirdPartyClasses() {
        return List.of();
    }

    /** The sorted internal names of a JDK's classes, in the packages that pass. Those are given as {@code java/util}. */
    default List<String> classNames(Predicate<String> packages) {
        return List.of();
    }

    /**
     * A JDK's file, or null: {@code MODULE/NAME} is a module's, and {@code lib/NAME} is in that folder. A star in a
     * module's file stands for any part of one name.
     */
    default byte @Nullable [] file(String path) {
        return null;
    }

    /** The JDK's module that has classes in a package such as {@code java/util}, or null. */
    default @Nullable String moduleOf(String packageName) {
        return null;
    }

    /** Which library this is, for reports: the same words on every machine, so no folder and no patch level. */
    String description();
}
