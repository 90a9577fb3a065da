package dev.winnow.translate.world;

import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.runtime.Contract;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A field and its place. A {@link World} has one for each.
 *
 * <p>A primitive field that nothing reads is dropped: it takes no space and stores to it vanish. A reference field that
 * is written stays, because it may be all that keeps an object alive for native code.
 */
public final class Field {
    private final FieldInfo info;
    private final JavaType owner;
    private final char storage;
    private final @Nullable JavaType type;
    private final boolean dropped;
    private final StaticValue defaultValue;

    /** Set while the owner is being laid out. */
    int offset;

    Field(World world, FieldInfo info, boolean alwaysKept) {
        this.info = info;
        this.owner = world.type(info.owner());
        this.storage = Routine.letter(Type.getType(info.descriptor()));
        boolean used = world.reachability().isRead(info)
                || (storage == 'L' || isVolatile()) && world.reachability().isWritten(info);
        this.dropped = !used && !alwaysKept;
        this.type = used ? world.declaredType(Type.getType(info.descriptor())) : null;
        this.defaultValue = used ? constantValue(info) : StaticValue.ZERO;
    }

    /** JVMS 4.7.2. */
    private static StaticValue constantValue(FieldInfo info) {
        Object constant = info.constantValue();
        if (constant == null) {
            return StaticValue.ZERO;
        }
        boolean suits =
                switch (info.descriptor()) {
                    case "Z", "B", "C", "S", "I" -> constant instanceof Integer;
                    case "J" -> constant instanceof Long;
                    case "F" -> constant instanceof Float;
                    case "D" -> constant instanceof Double;
                    default -> constant instanceof String && info.descriptor().equals("Ljava/lang/String;");
                };
        if (!suits) {
            throw new BadInputException(
                    info.owner().data().location() + ": the constant value of " + info + " is of another type");
        }
        StaticValue value = StaticValue.of(constant);
        return new StaticValue(narrow(value.bits(), info.descriptor().charAt(0)), value.reference());
    }

    /** What is left of a value once it is stored under this descriptor character. */
    public static long narrow(long bits, char storage) {
        return switch (storage) {
            case 'Z' -> bits & 1;
            case 'B' -> (byte) bits;
            case 'C' -> (char) bits;
            case 'S' -> (short) bits;
            default -> bits;
        };
    }

    /** The size in bytes of a value with this descriptor character. */
    public static int sizeOf(char storage) {
        return switch (storage) {
            case 'Z', 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'I', 'F' -> 4;
            default -> 8;
        };
    }

    public FieldInfo info() {
        return info;
    }

    public JavaType owner() {
        return owner;
    }

    /** The descriptor's first character, with {@code L} for arrays too. */
    public char storage() {
        return storage;
    }

    /** The type that the verifier guarantees, if any. */
    public @Nullable JavaType type() {
        return type;
    }

    public boolean isStatic() {
        return info.isStatic();
    }

    public boolean isVolatile() {
        return info.has(Opcodes.ACC_VOLATILE);
    }

    /** Whether the collector leaves it out as it marks. */
    public boolean isWeak() {
        return offset == Contract.REFERENT_AT && owner.name().equals(World.REFERENCE);
    }

    public boolean isDropped() {
        return dropped;
    }

    /** What a static field holds before its class's initializer runs. */
    public StaticValue defaultValue() {
        return defaultValue;
    }

    /** The distance of an instance field from the start of its object. */
    public int offset() {
        return offset;
    }
}
