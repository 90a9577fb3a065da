package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.InputException;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.LinkageFailure.Cause;
import dev.winnow.translate.world.World;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Adds the instructions that name classes and members. One that does not link becomes a throw of the JVM's error. */
final class OperandLinker {
    private final World world;
    private final Bytecode code;

    OperandLinker(World world, Bytecode code) {
        this.world = world;
        this.code = code;
    }

    void constant(Object value) {
        if (value instanceof Integer number) {
            code.add(SIPUSH, number, null);
        } else if (value instanceof Number || value instanceof String) {
            code.add(LDC, 0, value);
        } else if (value instanceof Type type && type.getSort() != Type.METHOD) {
            JavaType linked = link(type.getInternalName());
            if (linked != null) {
                code.add(LDC, 0, linked);
            }
        } else {
            throw new InputException(code.routine + ": cannot translate the constant " + value
                    + ", because the class library has no java.lang.invoke");
        }
    }

    void type(int opcode, String name, int dimensions) {
        boolean isTest = opcode == CHECKCAST || opcode == INSTANCEOF;
        JavaType type = world.find(name);
        LinkageFailure failure = loadingFailure(name, type);
        if (failure != null && isTest) {
            code.add(Bytecode.FAIL_UNLESS_NULL, opcode, failure);
        } else if (failure != null || type == null) {
            code.add(Bytecode.FAIL, 0, failure);
        } else if (opcode == NEW && !type.info().isConcrete()) {
            fail(Cause.INSTANTIATION, type.toString());
        } else if (opcode == ANEWARRAY) {
            code.add(MULTIANEWARRAY, 1, world.arrayOf(type));
        } else {
            code.add(opcode, dimensions, type);
        }
    }

    void field(FieldInsnNode instruction) {
        JavaType owner = link(instruction.owner);
        if (owner == null) {
            return;
        }
        int opcode = instruction.getOpcode();
        FieldInfo field = world.linker().resolveField(classOf(owner), instruction.name, instruction.desc);
        if (field == null) {
            fail(Cause.NO_SUCH_FIELD, instruction.name);
        } else if (field.isStatic() != (opcode == GETSTATIC || opcode == PUTSTATIC)) {
            fail(Cause.INCOMPATIBLE_CLASS_CHANGE, expected(!field.isStatic()) + " field " + field);
        } else {
            code.writesFinalField |= opcode == PUTFIELD && field.has(ACC_FINAL);
            code.add(opcode, 0, world.field(field));
        }
    }

    void method(MethodInsnNode instruction) {
        JavaType owner = link(instruction.owner);
        if (owner == null) {
            return;
        }
        int opcode = instruction.getOpcode();
        if (owner.isArray() && instruction.name.equals("clone")) {
            code.add(Bytecode.CLONE_ARRAY, 0, owner);
            return;
        }
        MethodInfo resolved = world.linker().resolveMethod(classOf(owner), instruction.name, instruction.desc);
        if (opcode == INVOKEVIRTUAL && owner.isInterface() || opcode == INVOKEINTERFACE && !owner.isInterface()) {
            String found = owner.isInterface() ? "interface " : "class ";
            fail(Cause.INCOMPATIBLE_CLASS_CHANGE, "Found " + found + owner + ", but the other was expected");
        } else if (resolved == null) {
            fail(Cause.NO_SUCH_METHOD, signature(owner, instruction));
        } else if (resolved.isStatic() != (opcode == INVOKESTATIC)) {
            fail(Cause.INCOMPATIBLE_CLASS_CHANGE, expected(!resolved.isStatic()) + " method " + resolved);
        } else if (resolved == world.removedCodeError()) {
            code.add(
                    Bytecode.FAIL,
                    0,
                    new LinkageFailure(Cause.REMOVED_CODE, "a branch of " + code.routine.shortName()));
        } else if (opcode == INVOKESTATIC) {
            code.add(INVOKESTATIC, 0, world.routine(resolved));
        } else if (opcode == INVOKESPECIAL) {
            special(owner, resolved);
        } else if (resolved.isPrivate() || owner.isArray()) {
            code.add(INVOKESPECIAL, owner.isInterface() ? Bytecode.ON_INTERFACE : 0, world.routine(resolved));
        } else {
            code.add(
                    INVOKEVIRTUAL, 0, world.virtualCall(world.routine(resolved)).on(owner));
        }
    }

    private void special(JavaType owner, MethodInfo resolved) {
        MethodInfo selected = resolved.isConstructor()
                ? resolved
                : world.linker().selectSpecial(code.routine.owner().info(), classOf(owner), resolved);
        if (selected == null) {
            fail(Cause.ABSTRACT_METHOD, resolved.toString());
        } else {
            code.add(INVOKESPECIAL, 0, world.routine(selected));
        }
    }

    private ClassInfo classOf(JavaType type) {
        return (type.isArray() ? world.object() : type).info();
    }

    /** The named type; or null, with the failure added. */
    private @Nullable JavaType link(String name) {
        JavaType type = world.find(name);
        LinkageFailure failure = loadingFailure(name, type);
        if (failure == null) {
            return type;
        }
        code.add(Bytecode.FAIL, 0, failure);
        return null;
    }

    /** A class cannot be loaded when it is missing, or any of its supertypes is. */
    private static @Nullable LinkageFailure loadingFailure(String name, @Nullable JavaType type) {
        if (type == null) {
            return new LinkageFailure(Cause.NO_CLASS_DEF_FOUND, name);
        }
        JavaType element = type.element();
        if (element != null && element.info().hasMissingSupertype()) {
            for (ClassInfo supertype : element.info().supertypes()) {
                if (!supertype.missingSupertypes().isEmpty()) {
                    return new LinkageFailure(
                            Cause.NO_CLASS_DEF_FOUND,
                            supertype.missingSupertypes().get(0));
                }
            }
        }
        return null;
    }

    private static String expected(boolean isStatic) {
        return isStatic ? "Expected static" : "Expected non-static";
    }

    /** As HotSpot words it. */
    private static String signature(JavaType owner, MethodInsnNode call) {
        StringBuilder text = new StringBuilder("'");
        text.append(Type.getReturnType(call.desc).getClassName()).append(' ');
        text.append(owner).append('.').append(call.name).append('(');
        Type[] parameters = Type.getArgumentTypes(call.desc);
        for (int i = 0; i < parameters.length; i++) {
            text.append(i == 0 ? "" : ", ").append(parameters[i].getClassName());
        }
        return text.append(")'").toString();
    }

    private void fail(Cause cause, String message) {
        LinkageFailure failure = new LinkageFailure(cause, message);
        code.failures.add(failure);
        code.add(Bytecode.FAIL, 0, failure);
    }
}
