package dev.winnow.translate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Class files with a few bytes changed are refused by name, or become C that compiles. */
class MutatedCodeTest {
    @TempDir
    Path scratch;

    private final List<String> failures = new ArrayList<>();
    private final Map<String, byte[]> written = new HashMap<>();
    private int refusals;

    @Test
    void aTranslationEndsInValidCOrInARefusal() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource("programs/optimizations", scratch);
        List<Path> files;
        try (Stream<Path> all = Files.list(program.classes().resolve("app"))) {
            files = all.sorted().toList();
        }
        long first = Long.getLong("winnow.seed", 0);
        for (long seed = first; seed < first + Integer.getInteger("winnow.mutants", 100); seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Path file = files.get(random.nextInt(files.size()));
            byte[] original = Files.readAllBytes(file);
            Files.write(file, seed % 4 == 0 ? mutateBytes(original, random) : mutateMethod(original, random));
            translate(program, "seed " + seed + ", " + file.getFileName() + ": ");
            Files.write(file, original);
        }

        assertThat(String.join("\n", failures)).isEmpty();
        assertThat(refusals).isPositive();
    }

    /** Most changes are behind the constant pool, where the instructions are. */
    private static byte[] mutateBytes(byte[] original, Random random) {
        int from = random.nextInt(5) == 0 ? 0 : new ClassReader(original).header;
        byte[] bytes = original.clone();
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = from + random.nextInt(bytes.length - from);
            int[] choices = {0, bytes[at] + 1, bytes[at] - 1, bytes[at] ^ 1 << random.nextInt(8), random.nextInt(202)};
            bytes[at] = (byte) choices[random.nextInt(choices.length)];
        }
        return bytes;
    }

    private static byte[] mutateMethod(byte[] original, Random random) {
        ClassNode type = new ClassNode();
        new ClassReader(original).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        if (type.methods.isEmpty()) {
            return original;
        }
        MethodNode method = type.methods.get(random.nextInt(type.methods.size()));
        List<AbstractInsnNode> code = Arrays.stream(method.instructions.toArray())
                .filter(node -> node.getOpcode() >= 0)
                .toList();
        if (code.isEmpty() || random.nextInt(10) == 0) {
            method.access ^= 1 << random.nextInt(12);
        } else {
            AbstractInsnNode victim = code.get(random.nextInt(code.size()));
            method.instructions.insertBefore(victim, strayInstruction(method, code, random));
            if (random.nextBoolean()) {
                method.instructions.remove(victim);
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static AbstractInsnNode strayInstruction(MethodNode method, List<AbstractInsnNode> code, Random random) {
        AbstractInsnNode other = code.get(random.nextInt(code.size()));
        LabelNode label = new LabelNode();
        method.instructions.insertBefore(other, label);
        int variable = random.nextInt(method.maxLocals + 1);
        return switch (random.nextInt(7)) {
            case 0 -> new InsnNode(random.nextInt(Opcodes.NOP, Opcodes.BIPUSH));
            case 1 -> new InsnNode(random.nextInt(Opcodes.IASTORE, Opcodes.IINC));
            case 2 ->
                new VarInsnNode((random.nextBoolean() ? Opcodes.ILOAD : Opcodes.ISTORE) + random.nextInt(5), variable);
            case 3 -> new JumpInsnNode(random.nextInt(Opcodes.IFEQ, Opcodes.RET), label);
            case 4 -> new InsnNode(random.nextInt(Opcodes.IRETURN, Opcodes.GETSTATIC));
            case 5 -> {
                LabelNode end = new LabelNode();
                LabelNode handler = new LabelNode();
                method.instructions.insert(code.get(random.nextInt(code.size())), end);
                method.tryCatchBlocks.add(new TryCatchBlockNode(label, end, handler, null));
                yield handler;
            }
            default ->
                other instanceof MethodInsnNode || other instanceof FieldInsnNode || other instanceof TypeInsnNode
                        ? other.clone(Map.of())
                        : new InsnNode(Opcodes.MONITOREXIT);
        };
    }

    private void translate(ProgramToTranslate program, String label) throws IOException {
        try {
            compileChanged(Translator.translate(program.analyse(Target.HOST), Options.defaults()), label);
        } catch (BadInputException e) {
            refusals++;
            if (!String.valueOf(e.getMessage()).matches("(?s).*(\\.class|the main class).*")) {
                failures.add(label + e.getMessage());
            }
        } catch (RuntimeException e) {
            failures.add(
                    label + e + " " + Arrays.stream(e.getStackTrace()).limit(4).toList());
        }
    }

    private void compileChanged(Translation translation, String label) throws IOException {
        Path folder = Files.createDirectories(scratch.resolve("c"));
        List<String> arguments = new ArrayList<>(List.of("-fsyntax-only", "-w"));
        for (Map.Entry<String, byte[]> file : translation.files().entrySet()) {
            if (!Arrays.equals(written.put(file.getKey(), file.getValue()), file.getValue())) {
                Path source = Files.write(folder.resolve(file.getKey()), file.getValue());
                if (file.getKey().startsWith("winnow_java_")) {
                    arguments.add(source.toString());
                }
            }
        }
        if (arguments.size() > 2) {
            Run run = Run.of(Tools.program("gcc"), arguments.toArray(String[]::new));
            if (run.status() != 0) {
                failures.add(label + run.err().lines().limit(4).toList());
            }
        }
    }
}
