package dev.winnow.translate.facts;

import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StaticValue;
import dev.winnow.translate.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The runtime's native methods that an initializer may call during translation, because the result is known by then. */
final class PureNatives {
    private static final List<Type> PRIMITIVES = "ZBCSIJFDV"
            .chars()
            .mapToObj(kind -> Type.getType(Character.toString(kind)))
            .toList();

    private final World world;
    private final Sandbox memory;
    private StaticValue caller = StaticValue.ZERO;

    PureNatives(World world, Sandbox memory) {
        this.world = world;
        this.memory = memory;
    }

    StaticValue call(Routine routine, StaticValue[] arguments) {
        GiveUp.unless(routine.isRuntimeNative());
        return switch (routine.shortName()) {
            case "Object.getClass" -> new StaticValue(0, classOf(arguments[0].reference()));
            case "Class.getPrimitiveClass" -> primitiveClass(arguments[0].reference());
            case "Class.getComponentType" -> componentType(arguments[0].reference());
            case "Vm.calledBy" -> caller = arguments[0];
            // The sandbox makes no object that has a finalizer.
            case "Vm.constructed" -> StaticValue.ZERO;
            case "Reflection.getCallerClass" -> caller;
            case "Vm.placeOf" -> placeOf(arguments);
            case "Vm.initialize" -> {
                memory.initialize(asClass(arguments[0].reference()));
                yield StaticValue.ZERO;
            }
            case "System.arraycopy" -> copy(arguments);
            case "Float.floatToRawIntBits",
                    "Float.intBitsToFloat",
                    "Double.doubleToRawLongBits",
                    "Double.longBitsToDouble" -> arguments[0];
            default -> throw new GiveUp();
        };
    }

    JavaType classOf(@Nullable Object reference) {
        if (reference instanceof JavaType || reference instanceof Character) {
            return world.classClass();
        }
        return reference instanceof String
                ? world.string()
                : Sandbox.object(reference).type();
    }

    private static JavaType asClass(@Nullable Object reference) {
        if (reference instanceof JavaType type && !type.isArray()) {
            return type;
        }
        throw new GiveUp();
    }

    private static StaticValue primitiveClass(@Nullable Object name) {
        Type type = PRIMITIVES.stream()
                .filter(primitive -> primitive.getClassName().equals(name))
                .findFirst()
                .orElseThrow(GiveUp::new);
        return new StaticValue(0, type.getDescriptor().charAt(0));
    }

    private static StaticValue componentType(@Nullable Object reference) {
        if (reference instanceof JavaType type && type.isArray()) {
            JavaType component = type.component();
            return new StaticValue(
                    0, component != null ? component : (Object) type.name().charAt(1));
        }
        return StaticValue.ZERO;
    }

    /** Only the linker knows the address of a static field. */
    private StaticValue placeOf(StaticValue[] arguments) {
        Object wanted = arguments[2].reference();
        String descriptor = wanted instanceof JavaType type && !type.isArray()
                ? "L" + type.name() + ";"
                : wanted instanceof JavaType array ? array.name() : String.valueOf(wanted);
        for (Field field : world.fieldsByName(asClass(arguments[0].reference()))) {
            if (field.info().name().equals(arguments[1].reference())
                    && (wanted == null || field.info().descriptor().equals(descriptor))
                    && !field.isStatic()
                    && arguments[3].bits() == 0) {
                return new StaticValue(field.offset(), null);
            }
        }
        throw new GiveUp();
    }

    private StaticValue copy(StaticValue[] arguments) {
        Object source = arguments[0].reference();
        Object target = arguments[2].reference();
        long from = arguments[1].bits();
        long to = arguments[3].bits();
        long count = arguments[4].bits();
        JavaType type = classOf(source);
        GiveUp.unless(source != target
                && type.isArray()
                && type.isSubtypeOf(classOf(target))
                && classOf(target).isArray());
        GiveUp.unless((from | to | count) >= 0
                && from + count <= Sandbox.object(source).length()
                && to + count <= Sandbox.object(target).length());
        char element = type.component() == null ? type.name().charAt(1) : 'L';
        for (int i = 0; i < count; i++) {
            memory.writeElement(target, (int) to + i, element, memory.readElement(source, (int) from + i, element));
        }
        return StaticValue.ZERO;
    }
}
