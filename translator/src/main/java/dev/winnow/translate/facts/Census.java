package dev.winnow.translate.facts;

import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.bytecode.GraphBuilder;
import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.Collection;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;

/**
 * Tells each field what is stored in it, and each class how many places create it. Any thread may count any method.
 *
 * <p>Invariant: every store that can run is seen. Live bytecode is all counted, and a field that native code names or
 * the runtime writes is taken to hold anything.
 */
public final class Census implements Consumer<Bytecode> {
    private final World world;
    private final RareMethods rareMethods = new RareMethods();

    public Census(World world, Collection<FieldInfo> writtenElsewhere) {
        this.world = world;
        for (FieldInfo info : writtenElsewhere) {
            world.field(info).recordUnknownWriter();
        }
        for (FieldInfo info : world.string().info().fields()) {
            if (!info.isStatic()) {
                world.field(info).recordUnknownWriter();
            }
        }
    }

    @Override
    public void accept(Bytecode code) {
        rareMethods.count(code);
        boolean storesNewObject = false;
        for (int at = 0; at < code.length(); at++) {
            int opcode = code.opcode(at);
            if (opcode == Opcodes.NEW) {
                code.type(at).recordCreation();
            } else if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
                Field field = code.field(at);
                Routine writer = code.routine();
                boolean initializes = field.isStatic()
                        ? writer.isInitializer()
                        : writer.method().isConstructor();
                if (!initializes || writer.owner() != field.owner()) {
                    field.recordStoreAfterInitialization();
                }
                storesNewObject |= field.mayHoldSeveralClasses() && code.followsCreation(at);
            }
        }
        if (storesNewObject) {
            recordStoredClasses(code);
            return;
        }
        for (int at = 0; at < code.length(); at++) {
            int opcode = code.opcode(at);
            if ((opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) && !code.followsNull(at)) {
                code.field(at).recordStore(null);
            }
        }
    }

    /** Tells the methods which of them run seldom, once all have been counted. */
    public void markRareMethods(Bodies bodies, MethodInfo main) {
        rareMethods.mark(bodies, world.routine(main));
    }

    /** Only the graph can tell for sure which value an instruction stores. */
    private void recordStoredClasses(Bytecode code) {
        for (Block block : GraphBuilder.build(world, code).blocks()) {
            for (Node node : block.nodes()) {
                Node value = node.op() == Op.PUT_FIELD ? node.input(node.inputCount() - 1) : null;
                if (value != null && !value.isNull()) {
                    node.field().recordStore(value.isExact() ? value.type() : null);
                }
            }
        }
    }
}
