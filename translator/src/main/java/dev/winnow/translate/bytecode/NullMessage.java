package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;
import static org.objectweb.asm.Opcodes.SIPUSH;

import dev.winnow.runtime.Contract;
import dev.winnow.translate.bytecode.Bytecode.Named;
import dev.winnow.translate.ir.NullUse;
import dev.winnow.translate.ir.ValueKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Says what was null as HotSpot does (JEP 358). */
record NullMessage(Bytecode code, int at, @Nullable Origin origin) implements NullUse {
    private static final int MAX_DEPTH = 5;
    private static final List<String> ELEMENTS =
            List.of("int", "long", "float", "double", "object", "byte/boolean", "char", "short");

    @Override
    public Words words() {
        List<String> source = new ArrayList<>();
        describe(origin, MAX_DEPTH, source);
        int ofResult = origin != null && isCall(origin.at()) ? Contract.NULL_RESULT : 0;
        int opcode = code.opcodes[at] == Bytecode.USE_NULL ? code.operands[at] : code.opcodes[at];
        if (opcode >= IALOAD && opcode <= SALOAD) {
            return new Words(Contract.NULL_LOAD | ofResult, List.of(ELEMENTS.get(opcode - IALOAD)), source);
        } else if (opcode >= IASTORE && opcode <= SASTORE) {
            return new Words(Contract.NULL_STORE | ofResult, List.of(ELEMENTS.get(opcode - IASTORE)), source);
        }
        return switch (opcode) {
            case ARRAYLENGTH -> new Words(Contract.NULL_LENGTH | ofResult, List.of(), source);
            case ATHROW -> new Words(Contract.NULL_THROW | ofResult, List.of(), source);
            case MONITORENTER, Bytecode.HOLD -> new Words(Contract.NULL_LOCK | ofResult, List.of(), source);
            case GETFIELD ->
                new Words(Contract.NULL_READ | ofResult, List.of(named(at).name()), source);
            case PUTFIELD ->
                new Words(Contract.NULL_ASSIGN | ofResult, List.of(named(at).name()), source);
            default -> new Words(Contract.NULL_INVOKE | ofResult, method(named(at)), source);
        };
    }

    /** Gives false, and adds nothing, where the source cannot be put in words. */
    private boolean describe(@Nullable Origin source, int depth, List<String> out) {
        if (source == null || depth == 0) {
            return false;
        }
        int from = source.at();
        switch (code.opcodes[from]) {
            case ILOAD, ALOAD -> out.add(code.names[from] instanceof String name ? name : unnamed(from));
            case ACONST_NULL -> out.add("null");
            case SIPUSH -> out.add(Integer.toString(code.operands[from]));
            case IALOAD, AALOAD -> {
                if (!describe(source.holder(), depth - 1, out)) {
                    out.add("...");
                }
                out.add("[");
                if (!describe(source.index(), depth, out)) {
                    out.add("...");
                }
                out.add("]");
            }
            case GETSTATIC -> {
                out.addAll(className(named(from).owner()));
                out.add("." + named(from).name());
            }
            case GETFIELD ->
                out.add((describe(source.holder(), depth - 1, out) ? "." : "")
                        + named(from).name());
            default -> {
                return isCall(from) && out.addAll(method(named(from)));
            }
        }
        return true;
    }

    private boolean isCall(int instruction) {
        return code.names[instruction] instanceof Named member
                && member.descriptor().startsWith("(");
    }

    private Named named(int instruction) {
        return (Named) Objects.requireNonNull(code.names[instruction]);
    }

    /** A parameter counts as one until it is first assigned. */
    private String unnamed(int load) {
        int variable = code.operands[load];
        boolean isAssigned = false;
        for (int earlier = 0; earlier < load && code.assignments[variable] > 0; earlier++) {
            isAssigned |= code.opcodes[earlier] >= ISTORE
                    && code.opcodes[earlier] <= ASTORE
                    && code.operands[earlier] == variable;
        }
        String parameters = code.routine.parameters();
        int first = code.routine.method().isStatic() ? 1 : 0;
        for (int i = 0, slot = 0;
                i < parameters.length() && !isAssigned;
                slot += ValueKind.of(parameters.charAt(i++)).slots()) {
            if (slot == variable) {
                return first + i == 0 ? "this" : "<parameter" + (first + i) + ">";
            }
        }
        return "<local" + variable + ">";
    }

    private static List<String> method(Named method) {
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (Type parameter : Type.getArgumentTypes(method.descriptor())) {
            String name = parameter.getClassName();
            boolean isShortened = name.startsWith("java.lang.Object") || name.startsWith("java.lang.String");
            parameters.add(isShortened ? name.substring("java.lang.".length()) : name);
        }
        List<String> pieces = new ArrayList<>(className(method.owner()));
        pieces.add("." + method.name() + parameters);
        return pieces;
    }

    private static List<String> className(String internalName) {
        int simple = internalName.lastIndexOf('/') + 1;
        return internalName.equals("java/lang/Object") || internalName.equals("java/lang/String")
                ? List.of(internalName.substring(simple))
                : List.of(internalName.substring(0, simple).replace('/', '.'), internalName.substring(simple));
    }
}
