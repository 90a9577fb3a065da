package dev.winnow.cull.abi;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;

/**
 * What is offered to native code that is written after the translation: the kept members of the classes that have a
 * header. The cull and the translator both go by this.
 */
public final class Offers {
    /** The classes of java.lang whose headers an Xcode project's prefix header includes. */
    public static final List<String> PREFIX_CLASSES = List.of(
            "Class",
            "Object",
            "Boolean",
            "String",
            "Integer",
            "Byte",
            "Short",
            "Character",
            "Thread",
            "Long",
            "Double",
            "Float",
            "Runnable",
            "System",
            "Throwable",
            "StringBuilder");

    private Offers() {}

    /** Those of the prefix header, and their supertypes. */
    public static SortedSet<ClassInfo> prefixClasses(ClassGraph graph) {
        SortedSet<ClassInfo> classes = new TreeSet<>();
        for (String name : PREFIX_CLASSES) {
            ClassInfo type = graph.find("java/lang/" + name);
            if (type != null) {
                classes.addAll(type.supertypes());
            }
        }
        return classes;
    }

    /** Every class that may get a header. */
    public static SortedSet<ClassInfo> classes(ClassGraph graph, List<NativeUse> uses) {
        SortedSet<ClassInfo> classes = prefixClasses(graph);
        for (NativeUse use : uses) {
            if (use.kind() == NativeUse.Kind.CLASS) {
                classes.addAll(use.namedUnder().supertypes());
            }
        }
        return classes;
    }

    /**
     * Whether the member is offered if it is kept. What a compiler made is not. Nor are the insides of the library and
     * the framework, where assuming any value in any field would keep hundreds of methods in every app.
     */
    public static boolean includes(Member member) {
        String owner = member.owner().name();
        return !member.has(Opcodes.ACC_SYNTHETIC)
                && !member.name().equals("<clinit>")
                && (member.has(Opcodes.ACC_PUBLIC)
                        || !owner.startsWith("java/") && !owner.startsWith("com/codename1/"));
    }
}
