package dev.winnow.cull.graph;

import dev.winnow.cull.input.ClassSource;
import org.jspecify.annotations.Nullable;

/**
 * What a program runs on: its class library, its runtime's roots, and whether its world is closed. The cull knows only
 * the JVM. Other modules offer theirs as services.
 */
public interface Platform {
    Platform JVM = new JvmPlatform();

    /** As users name the target: {@code jvm}, {@code host} or {@code ios}. */
    String name();

    /**
     * Whether the program is compiled together with the class library, on a runtime that does nothing unseen. The world
     * is then closed, and the class library is culled like the inputs.
     */
    boolean isAheadOfTime();

    /** Whether users add native code after the translation, which may then use any kept member that has a header. */
    default boolean gainsNativeCodeLater() {
        return false;
    }

    /**
     * A class of the platform's own class library, or null. It hides all others of its name. Do not change the array.
     *
     * @param jdk the JDK that the library may be made from
     */
    default byte @Nullable [] classFile(String internalName, ClassSource jdk) {
        return null;
    }

    /**
     * A class whose static method {@code call} does what a call of a signature-polymorphic method (JVMS 2.9.3) does, and
     * takes the receiver first; null where the VM links such calls.
     */
    default byte @Nullable [] bridge(String className, MethodInfo polymorphic, String descriptor) {
        return null;
    }

    /**
     * A class that is not the platform's own, as it has to be to run here; the same array if it needs no change.
     *
     * @throws dev.winnow.cull.message.BadInputException if it needs a change that does not fit it
     */
    default byte[] repair(String internalName, byte[] classFile) {
        return classFile;
    }

    /**
     * What the runtime under a closed world uses of its class library. Each line is blank, starts with {@code #}, or is
     * one of these. One that names what the class library lacks is passed over.
     *
     * <pre>
     * keep CLASS
     * new CLASS                      instantiates it
     * call CLASS NAME [DESCRIPTOR]   NAME may end in *; a constructor instantiates too
     * virtual CLASS NAME [DESCRIPTOR]
     * field CLASS NAME               read and written
     * </pre>
     */
    String roots();
}
