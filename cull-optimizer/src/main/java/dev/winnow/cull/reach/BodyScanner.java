package dev.winnow.cull.reach;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.reach.Reason.UsedBy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Follows control and values through live methods. Each instruction is scanned at most once, when a path reaches it, so
 * what only an impossible branch uses is never marked.
 */
final class BodyScanner {
    private final Marker marker;
    private final Values values;
    private final Uses uses;
    private final NamedClasses named;
    private final Deque<Path> paths = new ArrayDeque<>();
    private final Map<ClassData, References> references = new IdentityHashMap<>();
    private final Value[] thrown;

    BodyScanner(Marker marker) {
        this.marker = marker;
        this.values = marker.values;
        this.named = new NamedClasses(marker);
        this.uses = new Uses(marker, this, named);
        this.thrown = new Value[] {values.notNull};
    }

    void add(MethodState method, Mark live) {
        List<Body> bodies = new ArrayList<>(1);
        for (Attributes declaration : method.info.declarations()) {
            Code code = declaration.code();
            if (code != null) {
                try {
                    Body body = new Body(
                            method,
                            live,
                            code,
                            referencesOf(code.data()),
                            marker.settings().folds());
                    bodies.add(body);
                    named.keepAll(code.frameClasses(), new Reason.ImpliedBy(live, "is loaded to verify"));
                    enterBlock(body, 0, thrown, 0);
                } catch (RuntimeException e) {
                    throw blame(method, code, e);
                }
            }
        }
        method.bodies = bodies;
    }

    References referencesOf(ClassData data) {
        return references.computeIfAbsent(data, key -> new References(marker, data));
    }

    /** The scan takes the code to be valid. What lowering made is never the input's fault. */
    private static RuntimeException blame(MethodState method, Code code, RuntimeException failure) {
        return method.owner.info.origin() == ClassInfo.Origin.SYNTHETIC
                ? failure
                : code.data().blame(failure);
    }

    boolean hasWork() {
        return !paths.isEmpty();
    }

    /** False if there was nothing to scan. */
    boolean scanNext() {
        Path path = paths.poll();
        if (path == null) {
            return false;
        }
        try {
            scan(path);
        } catch (RuntimeException e) {
            throw blame(path.body.method, path.body.code(), e);
        }
        return true;
    }

    void resume(Path path) {
        paths.add(path);
    }

    void enterBlock(Body body, int pc, Value[] stack, int depth) {
        Value[] entry = depth == 0 ? stack : body.entryStack(pc, depth, values);
        if (depth > 0 && entry.length != depth) {
            throw blame(
                    body.method, body.code(), new IllegalStateException("operand stacks of different heights join"));
        }
        for (int i = 0; i < depth; i++) {
            values.flow(stack[i], entry[i]);
        }
        if (body.queueBlock(pc)) {
            Path path = new Path(body, pc);
            for (int i = 0; i < depth; i++) {
                path.push(entry[i]);
            }
            paths.add(path);
        }
    }

    private void scan(Path path) {
        Body body = path.body;
        Code code = body.code();
        if (!path.started) {
            path.started = true;
            enterHandlers(body, path.pc);
        }
        while (true) {
            int pc = path.pc;
            if (pc != path.start && body.startsBlock(pc)) {
                enterBlock(body, pc, path.stack, path.depth);
                return;
            }
            int opcode = code.u1(pc);
            if (opcode >= GETFIELD && opcode <= INVOKEINTERFACE && uses.waitsForReceiver(path, opcode)) {
                return;
            }
            body.reach(pc);
            path.pc = code.next(pc);
            if (!execute(path, code, pc, opcode)) {
                return;
            }
        }
    }

    private void enterHandlers(Body body, int pc) {
        Code code = body.code();
        for (int handler = 0, handlers = code.handlers(); handler < handlers; handler++) {
            if (code.tryStart(handler) <= pc && pc < code.tryEnd(handler) && body.openHandler(handler)) {
                if (code.catchType(handler) != 0) {
                    uses.useClass(body, code.catchType(handler), new UsedBy(body.live, code.handlerStart(handler)));
                }
                enterBlock(body, code.handlerStart(handler), thrown, 1);
            }
        }
    }

    /** False if the path does not go on to the next instruction now. */
    private boolean execute(Path path, Code code, int pc, int opcode) {
        if (opcode >= Code.ILOAD_0 && opcode <= Code.ALOAD_3) {
            variable(path, ILOAD + (opcode - Code.ILOAD_0) / 4, (opcode - Code.ILOAD_0) % 4);
        } else if (opcode >= Code.ISTORE_0 && opcode <= Code.ASTORE_3) {
            variable(path, ISTORE + (opcode - Code.ISTORE_0) / 4, (opcode - Code.ISTORE_0) % 4);
        } else if (opcode >= IFEQ && opcode <= RETURN || opcode == ATHROW || opcode >= IFNULL) {
            return transfer(path, code, pc, opcode);
        } else if (opcode == Code.WIDE) {
            if (code.u1(pc + 1) == RET) {
                return false;
            }
            variable(path, code.u1(pc + 1), code.u2(pc + 2));
        } else {
            compute(path, code, pc, opcode);
        }
        return true;
    }

    private void compute(Path path, Code code, int pc, int opcode) {
        switch (opcode) {
            case ACONST_NULL -> path.push(values.constant(0));
            case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
                path.push(values.constant(opcode - ICONST_0));
            case BIPUSH -> path.push(values.constant((byte) code.u1(pc + 1)));
            case SIPUSH -> path.push(values.constant((short) code.u2(pc + 1)));
            case LDC -> uses.loadConstant(path, pc, code.u1(pc + 1));
            case Code.LDC_W, Code.LDC2_W -> uses.loadConstant(path, pc, code.u2(pc + 1));
            case ILOAD, LLOAD, FLOAD, DLOAD, ALOAD, ISTORE, LSTORE, FSTORE, DSTORE, ASTORE, IINC ->
                variable(path, opcode, code.u1(pc + 1));
            case DUP -> path.push(path.stack[path.depth - 1]);
            case DUP_X1, DUP_X2 -> path.duplicate(1, opcode - DUP);
            case DUP2, DUP2_X1, DUP2_X2 -> path.duplicate(2, opcode - DUP2);
            case SWAP -> {
                path.duplicate(1, 1);
                path.drop(1);
            }
            case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> uses.accessField(path, pc, opcode);
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> uses.invoke(path, pc, opcode);
            case INVOKEDYNAMIC -> uses.invokeDynamic(path, pc);
            case NEW, ANEWARRAY, MULTIANEWARRAY, CHECKCAST, INSTANCEOF -> uses.useType(path, pc, opcode);
            case NEWARRAY -> {
                path.drop(1);
                path.push(values.notNull);
            }
            default -> {
                path.drop(StackEffects.popped(opcode));
                path.push(values.any, StackEffects.pushed(opcode));
            }
        }
    }

    private void variable(Path path, int opcode, int slot) {
        switch (opcode) {
            case ILOAD, ALOAD -> path.push(path.load(slot, values));
            case FLOAD -> path.push(values.any);
            case LLOAD, DLOAD -> path.push(values.any, 2);
            case ISTORE, ASTORE -> path.store(slot, path.pop(), values);
            case FSTORE -> path.drop(1);
            case LSTORE, DSTORE -> path.drop(2);
            case IINC -> path.store(slot, values.any, values);
            default -> throw new IllegalArgumentException("it widens the opcode " + opcode);
        }
    }

    private boolean transfer(Path path, Code code, int pc, int opcode) {
        switch (opcode) {
            case GOTO, Code.GOTO_W -> enterBlock(path.body, code.jumpTarget(pc), path.stack, path.depth);
            case JSR, Code.JSR_W -> {
                // The subroutine is taken to return, so its ret needs no successor.
                path.push(values.any);
                enterBlock(path.body, code.jumpTarget(pc), path.stack, path.depth);
                path.drop(1);
                path.forget(values);
                return path.pc < code.length();
            }
            case IRETURN, ARETURN -> values.flow(path.pop(), path.body.method.result);
            case LRETURN, FRETURN, DRETURN, RETURN, ATHROW, RET -> {}
            case TABLESWITCH, LOOKUPSWITCH -> branch(path, pc, path.pop(), values.constant(0));
            case IF_ACMPEQ, IF_ACMPNE -> {
                path.drop(2);
                return bothWays(path, pc);
            }
            default -> {
                Value right = opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE ? path.pop() : values.constant(0);
                Value left = path.pop();
                if (!path.body.folds
                        || Constants.mayJump(opcode, true, left.set(), right.set())
                                && Constants.mayJump(opcode, false, left.set(), right.set())) {
                    return bothWays(path, pc);
                }
                branch(path, pc, left, right);
            }
        }
        return false;
    }

    private boolean bothWays(Path path, int pc) {
        enterBlock(path.body, path.body.code().jumpTarget(pc), path.stack, path.depth);
        return true;
    }

    private void branch(Path path, int pc, Value left, Value right) {
        new Branch(this, path, pc, path.body.folds ? left : values.any, right).start(values);
    }
}
