package dev.winnow.runtime;

import java.util.regex.Pattern;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Sends a method's calls of {@code String.format} to {@code java.lang.Messages} where the format is a simple constant.
 * The JDK words even an index check so, and would otherwise bring regular expressions, locales, big numbers and
 * calendars into every program.
 */
final class SimpleFormats extends MethodNode {
    private static final String STRING = "java/lang/String";
    private static final String FORMAT = "(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/String;";

    /** What {@code Messages.format} understands. */
    private static final Pattern SIMPLE = Pattern.compile("(?:[^%]++|%[%n]|%<?[sc]|%<?(?:0[1-9])?[dxX])*+");

    private final String owner;
    private final MethodVisitor writer;

    SimpleFormats(String owner, int access, String name, String descriptor, MethodVisitor writer) {
        super(Opcodes.ASM9, access, name, descriptor, null, null);
        this.owner = owner;
        this.writer = writer;
    }

    @Override
    public void visitEnd() {
        Frame<SourceValue>[] frames = null;
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof MethodInsnNode call
                    && call.owner.equals(STRING)
                    && (call.name.equals("formatted") || call.name.equals("format") && call.desc.equals(FORMAT))) {
                frames = frames == null ? analyze() : frames;
                if (hasSimpleFormat(frames[instructions.indexOf(call)])) {
                    call.setOpcode(Opcodes.INVOKESTATIC);
                    call.owner = "java/lang/Messages";
                    call.name = "format";
                    call.desc = FORMAT;
                }
            }
        }
        accept(writer);
    }

    private static boolean hasSimpleFormat(Frame<SourceValue> call) {
        return call.getStack(call.getStackSize() - 2).insns.stream()
                .allMatch(source -> source instanceof LdcInsnNode load
                        && SIMPLE.matcher((String) load.cst).matches());
    }

    private Frame<SourceValue>[] analyze() {
        try {
            return new Analyzer<>(new SourceInterpreter()).analyze(owner, this);
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
    }
}
