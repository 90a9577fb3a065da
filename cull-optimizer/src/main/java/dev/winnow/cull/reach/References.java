package dev.winnow.cull.reach;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.Lowering;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** One class file's constant pool references, each resolved once in a run. */
final class References {
    /**
     * @param element the class itself, or an array's innermost element; null if it is primitive or missing
     * @param missing the element's name if nothing defines it
     */
    record ClassReference(
            @Nullable ClassState element,
            boolean array,
            @Nullable String missing) {}

    record FieldReference(ClassReference named, @Nullable FieldState field, String descriptor, int slots) {}

    /** @param receiver the class that the method is looked up in: for an array, {@code Object} */
    record MethodReference(
            ClassReference named,
            @Nullable ClassState receiver,
            @Nullable MethodState resolved,
            String descriptor,
            int argumentSlots,
            int resultSlots) {}

    private final ClassGraph graph;
    private final Lowering lowering;
    private final States states;
    private final ClassData data;
    private final @Nullable Object[] resolved;

    References(Marker marker, ClassData data) {
        this.graph = marker.graph();
        this.lowering = marker.lowering();
        this.states = marker.states;
        this.data = data;
        this.resolved = new Object[data.constantCount()];
    }

    ClassReference type(int poolIndex) {
        if (resolved[poolIndex] instanceof ClassReference known) {
            return known;
        }
        String name = data.className(poolIndex);
        int dimensions = name.startsWith("[") ? name.lastIndexOf('[') + 1 : 0;
        ClassReference reference;
        if (dimensions > 0 && name.charAt(dimensions) != 'L') {
            reference = new ClassReference(null, true, null);
        } else {
            String elementName = dimensions > 0 ? name.substring(dimensions + 1, name.length() - 1) : name;
            ClassState element = find(elementName);
            reference = new ClassReference(element, dimensions > 0, element == null ? elementName : null);
        }
        resolved[poolIndex] = reference;
        return reference;
    }

    FieldReference field(int poolIndex) {
        if (resolved[poolIndex] instanceof FieldReference known) {
            return known;
        }
        ClassReference named = type(data.referenceOwner(poolIndex));
        String descriptor = data.referenceDescriptor(poolIndex);
        FieldInfo field = named.element() == null
                ? null
                : graph.linker().resolveField(named.element().info, data.referenceName(poolIndex), descriptor);
        int slots = descriptor.equals("J") || descriptor.equals("D") ? 2 : 1;
        FieldReference reference =
                new FieldReference(named, field == null ? null : states.of(field), descriptor, slots);
        resolved[poolIndex] = reference;
        return reference;
    }

    MethodReference method(int poolIndex) {
        if (resolved[poolIndex] instanceof MethodReference known) {
            return known;
        }
        ClassReference named = type(data.referenceOwner(poolIndex));
        ClassState receiver = named.array() ? find(ClassGraph.OBJECT) : named.element();
        String descriptor = data.referenceDescriptor(poolIndex);
        MethodInfo method = receiver == null
                ? null
                : graph.linker().resolveMethod(receiver.info, data.referenceName(poolIndex), descriptor);
        int sizes = Type.getArgumentsAndReturnSizes(descriptor);
        MethodReference reference = new MethodReference(
                named, receiver, method == null ? null : states.of(method), descriptor, (sizes >> 2) - 1, sizes & 3);
        resolved[poolIndex] = reference;
        return reference;
    }

    /** The class that an instruction names, by itself or as the owner of a member. */
    @Nullable
    ClassState mentionedClass(Code code, int pc) {
        int poolIndex =
                switch (code.u1(pc)) {
                    case LDC -> code.u1(pc + 1);
                    case Code.LDC_W, NEW, ANEWARRAY, MULTIANEWARRAY, CHECKCAST, INSTANCEOF -> code.u2(pc + 1);
                    case GETSTATIC,
                            PUTSTATIC,
                            GETFIELD,
                            PUTFIELD,
                            INVOKEVIRTUAL,
                            INVOKESPECIAL,
                            INVOKESTATIC,
                            INVOKEINTERFACE -> data.referenceOwner(code.u2(pc + 1));
                    default -> 0;
                };
        return data.tag(poolIndex) == ClassData.CLASS_TAG ? type(poolIndex).element() : null;
    }

    private @Nullable ClassState find(String name) {
        ClassInfo type = lowering.find(name);
        return type == null ? null : states.of(type);
    }
}
