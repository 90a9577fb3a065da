package dev.winnow.translate;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.Conversions;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** The code that stands for a call of one of a {@code VarHandle}'s access modes. {@code VarHandlePatch} has what it calls. */
final class HandleBridges {
    private static final Type HANDLE = Type.getObjectType("java/lang/invoke/VarHandle");
    private static final Type OBJECT = Type.getType(Object.class);

    /** In the order of the handle's constants for them. */
    private static final List<String> UPDATES = List.of("Set", "Add", "BitwiseOr", "BitwiseAnd", "BitwiseXor");

    private enum Operation {
        LOAD("load", "Z", 0),
        STORE("store", "Z", 1),
        COMPARE("compare", "", 2),
        EXCHANGE("exchange", "", 2),
        UPDATE("update", "I", 1);

        final String method;
        final String option;
        final int values;

        Operation(String method, String option, int values) {
            this.method = method;
            this.option = option;
            this.values = values;
        }

        static Operation of(String mode) {
            if (mode.startsWith("get")) {
                return mode.startsWith("getAnd") ? UPDATE : LOAD;
            }
            return mode.startsWith("set") ? STORE : mode.contains("Exchange") ? EXCHANGE : COMPARE;
        }
    }

    private final GeneratorAdapter code;
    private final String mode;
    private final Operation operation;
    private final Type[] parameters;
    private final Type result;

    /** The index of the first parameter after the handle and the coordinates. */
    private final int firstValue;

    private HandleBridges(GeneratorAdapter code, String mode) {
        this.code = code;
        this.mode = mode;
        operation = Operation.of(mode);
        parameters = code.getArgumentTypes();
        result = code.getReturnType();
        firstValue = parameters.length - operation.values;
    }

    static byte @Nullable [] write(String className, MethodInfo polymorphic, String descriptor) {
        if (!polymorphic.owner().name().equals(HANDLE.getInternalName())) {
            return null;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(
                Opcodes.V1_5,
                Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
                className,
                null,
                OBJECT.getInternalName(),
                null);
        Method call = new Method("call", "(" + HANDLE + descriptor.substring(1));
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, call, null, null, writer);
        new HandleBridges(code, polymorphic.name()).write();
        code.endMethod();
        return writer.toByteArray();
    }

    private void write() {
        if (firstValue < 1
                || firstValue > 3
                || firstValue > 1 && Conversions.isPrimitive(parameters[1])
                || firstValue > 2 && "ZJFD".contains(parameters[2].getDescriptor())) {
            code.invokeStatic(HANDLE, Method.getMethod("java.lang.invoke.WrongMethodTypeException wrongCoordinates()"));
            code.throwException();
            return;
        }
        Type primitive = primitiveOfCall();
        if (primitive != null) {
            Label other = code.newLabel();
            code.loadArg(0);
            code.getField(HANDLE, "kind", Type.CHAR_TYPE);
            code.push(primitive.getDescriptor().charAt(0));
            code.ifICmp(GeneratorAdapter.NE, other);
            operate(primitive);
            code.mark(other);
        }
        operate(OBJECT);
    }

    /** The type that the variable probably has, if that is primitive and every value widens to it. */
    private @Nullable Type primitiveOfCall() {
        boolean givesValue = operation != Operation.COMPARE && result.getSort() != Type.VOID;
        Type type = givesValue ? result : operation.values > 0 ? parameters[parameters.length - 1] : OBJECT;
        boolean fits = Arrays.stream(parameters, firstValue, parameters.length)
                .allMatch(value -> value.equals(type) || value.getSort() == Type.INT && type.getSort() == Type.LONG);
        return fits && Conversions.isPrimitive(type) ? type : null;
    }

    private void operate(Type type) {
        Type carrier = type.equals(OBJECT) ? OBJECT : Type.LONG_TYPE;
        code.loadArg(0);
        pushPlace();
        if (operation == Operation.UPDATE) {
            code.push(UPDATES.indexOf(mode.substring("getAnd".length()).replaceAll("Acquire|Release", "")));
        } else if (!operation.option.isEmpty()) {
            code.push(mode.equals("get") || mode.equals("set"));
        }
        for (int i = firstValue; i < parameters.length; i++) {
            code.loadArg(i);
            Conversions.convert(code, parameters[i], type);
            toBits(type);
        }
        Type given = operation == Operation.STORE
                ? Type.VOID_TYPE
                : operation == Operation.COMPARE ? Type.BOOLEAN_TYPE : carrier;
        String descriptor =
                "(" + OBJECT + "J" + operation.option + carrier.getDescriptor().repeat(operation.values) + ")" + given;
        code.invokeVirtual(
                HANDLE, new Method(operation.method + (type.equals(OBJECT) ? "Object" : "Bits"), descriptor));
        if (result.getSort() != Type.VOID && given.getSort() == Type.LONG) {
            fromBits(type);
        } else if (result.getSort() != Type.VOID && given.equals(OBJECT) && Conversions.isPrimitive(result)) {
            code.push(result.getDescriptor().charAt(0));
            code.invokeStatic(HANDLE, Method.getMethod("long bitsOf(Object, char)"));
            fromBits(result);
        } else if (result.getSort() != Type.VOID && given.getSort() != Type.VOID) {
            Conversions.convert(code, given, result);
        }
        code.returnValue();
    }

    private void pushPlace() {
        if (firstValue == 1) {
            code.push((String) null);
        } else {
            if (firstValue == 3 && operation != Operation.LOAD) {
                code.loadArgs(0, 2);
                code.invokeVirtual(HANDLE, Method.getMethod("void checkWritable(Object)"));
            }
            code.loadArgs(0, 2);
            code.invokeVirtual(HANDLE, Method.getMethod("Object baseOf(Object)"));
        }
        code.loadArgs(0, firstValue);
        if (firstValue == 3) {
            Conversions.convert(code, parameters[2], Type.INT_TYPE);
        }
        code.invokeVirtual(
                HANDLE,
                Method.getMethod(
                        "long placeOf(" + List.of("", "Object", "Object, int").get(firstValue - 1) + ")"));
    }

    private void toBits(Type type) {
        switch (type.getSort()) {
            case Type.OBJECT, Type.LONG -> {}
            case Type.DOUBLE ->
                code.invokeStatic(Type.getType(Double.class), Method.getMethod("long doubleToRawLongBits(double)"));
            case Type.FLOAT -> {
                code.invokeStatic(Type.getType(Float.class), Method.getMethod("int floatToRawIntBits(float)"));
                code.visitInsn(Opcodes.I2L);
            }
            default -> code.visitInsn(Opcodes.I2L);
        }
    }

    private void fromBits(Type type) {
        if (type.getSize() == 1) {
            code.visitInsn(Opcodes.L2I);
        }
        if (type.getSort() == Type.DOUBLE) {
            code.invokeStatic(Type.getType(Double.class), Method.getMethod("double longBitsToDouble(long)"));
        } else if (type.getSort() == Type.FLOAT) {
            code.invokeStatic(Type.getType(Float.class), Method.getMethod("float intBitsToFloat(int)"));
        }
    }
}
