package dev.winnow.cull.output;

import dev.winnow.cull.input.ClassFile;
import java.util.List;
import java.util.Set;

/**
 * What the cull left, as far as the files around the classes need to know.
 *
 * @param files the class files that are written
 * @param removedClasses the internal names of the input classes that are not
 */
record Survivors(List<ClassFile> files, Set<String> removedClasses) {
    /** Takes a name with dots or with slashes. */
    boolean isRemoved(String className) {
        return removedClasses.contains(className.replace('.', '/'));
    }
}
