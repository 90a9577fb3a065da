package dev.winnow.cull.graph;

import dev.winnow.cull.message.BadInputException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/**
 * Checks a whole class file, to tell bad input from a fault in winnow. It must pass every file that a compiler writes,
 * or it would hide faults.
 */
final class ClassFileCheck {
    private ClassFileCheck() {}

    /** Null if nothing is wrong with the file. */
    static @Nullable BadInputException refusal(ClassData data) {
        try {
            for (int index = 1; index < data.constantCount(); index++) {
                if (!isWellFormed(data, index)) {
                    return data.malformed("constant " + index + " has a malformed name or descriptor");
                }
            }
        } catch (BadInputException e) {
            return e;
        }
        ClassNode type = new ClassNode();
        try {
            data.reader().accept(type, ClassReader.EXPAND_FRAMES);
            // Writing meets what reading lets pass, such as a name that is null.
            type.accept(new ClassWriter(data.reader(), 0));
        } catch (RuntimeException e) {
            return data.rejectedByAsm(e);
        }
        for (MethodNode method : type.methods) {
            if (method.name.equals("<clinit>")) {
                // The JVM ignores its flags (JVMS 4.6), but ASM would skip one that is marked native or abstract.
                method.access = Opcodes.ACC_STATIC;
            }
            try {
                new Analyzer<>(new BasicVerifier()).analyze(type.name, method);
            } catch (AnalyzerException | RuntimeException | AssertionError e) {
                if (!(e instanceof LimitExceededException || e.getCause() instanceof LimitExceededException)) {
                    return data.malformed(method.name + " has invalid bytecode: "
                            + Objects.requireNonNullElse(e.getMessage(), "an operand is of the wrong kind"));
                }
            }
        }
        return null;
    }

    /** JVMS 4.4. The accessors check that each index leads to a constant of the right kind. */
    private static boolean isWellFormed(ClassData data, int index) {
        int offset = data.reader().getItem(index);
        return switch (data.tag(index)) {
            case ClassData.CLASS_TAG -> {
                String name = data.className(index);
                yield Descriptors.isOfField(name.startsWith("[") ? name : "L" + name + ";");
            }
            case ClassData.FIELD_TAG, ClassData.DYNAMIC_TAG -> Descriptors.isOfField(data.referenceDescriptor(index));
            case ClassData.METHOD_TAG, ClassData.INTERFACE_METHOD_TAG, ClassData.INVOKE_DYNAMIC_TAG ->
                Descriptors.isOfMethod(data.referenceDescriptor(index));
            case ClassData.METHOD_TYPE_TAG -> Descriptors.isOfMethod(data.utf8At(offset));
            case ClassData.METHOD_HANDLE_TAG -> {
                int kind = data.u1(offset);
                int tag = data.tag(data.u2(offset + 1));
                yield kind <= Opcodes.H_PUTSTATIC
                        ? kind > 0 && tag == ClassData.FIELD_TAG
                        : kind <= Opcodes.H_INVOKEINTERFACE
                                && (tag == ClassData.METHOD_TAG || tag == ClassData.INTERFACE_METHOD_TAG);
            }
            default -> true;
        };
    }
}
