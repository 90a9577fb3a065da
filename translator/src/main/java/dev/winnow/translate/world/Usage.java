package dev.winnow.translate.world;

import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/**
 * What all live code together does with fields, classes and methods.
 *
 * @param reassigned whether something other than its class's static initializer, or for an instance field its class's
 *     constructors, may store to a field
 * @param onlyClasses for the fields that hold nothing but null and instances of one class, that class
 * @param likelyClasses for a type, the class that most of the places which create its instances create
 * @param hot the methods that probably run often
 * @param collectors the methods that call {@code System.gc}
 * @param watchesObjects whether code outside the JDK can see an object die, as through a weak reference
 */
public record Usage(
        Predicate<Field> reassigned,
        Map<Field, JavaType> onlyClasses,
        Map<JavaType, JavaType> likelyClasses,
        Set<Routine> hot,
        Set<Routine> collectors,
        boolean watchesObjects) {
    /** What holds of any program. */
    public static final Usage UNKNOWN = new Usage(field -> true, Map.of(), Map.of(), Set.of(), Set.of(), true);

    /** Whether this is a static field that keeps the value which its class's initializer leaves. */
    public boolean isStableOnceInitialized(Field field) {
        return field.isStatic() && !reassigned.test(field);
    }

    /** Whether this is an instance field that keeps the value which its object's constructor leaves. */
    public boolean isImmutable(Field field) {
        return field.info().has(Opcodes.ACC_FINAL) && !reassigned.test(field);
    }
}
