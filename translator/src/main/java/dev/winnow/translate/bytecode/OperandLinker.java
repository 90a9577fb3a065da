package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.world.Access;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.LinkageFailure.Cause;
import dev.winnow.translate.world.World;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Adds the instructions that name classes and members. One that does not link becomes a throw of the JVM's error. */
final class OperandLinker {
    private static final int MAX_DIMENSIONS = 255;

    private final World world;
    private final Bytecode code;
    private final ClassInfo user;

    OperandLinker(World world, Bytecode code) {
        this.world = world;
        this.code = code;
        user = code.routine.owner().info();
    }

    void constant(Object value) {
        if (value instanceof Integer number) {
            code.add(SIPUSH, number, null);
        } else if (value instanceof Number || value instanceof String) {
            code.add(LDC, 0, value);
        } else {
            // Method types and handles have become calls.
            JavaType linked = link(((Type) value).getInternalName());
            if (linked != null) {
                code.add(LDC, 0, linked);
            }
        }
    }

    void type(int opcode, String name, int dimensions) {
        boolean isTest = opcode == CHECKCAST || opcode == INSTANCEOF;
        JavaType type = world.find(name);
        LinkageFailure failure = resolutionFailure(name, type);
        if (failure != null && isTest) {
            fail(Bytecode.FAIL_UNLESS_NULL, opcode, failure);
        } else if (failure != null || type == null) {
            fail(Bytecode.FAIL, 0, Objects.requireNonNull(failure));
        } else if (opcode == NEW && type.isArray()
                || opcode == MULTIANEWARRAY && (dimensions == 0 || dimensions > type.dimensions())
                || type.dimensions() + (opcode == ANEWARRAY ? 1 : 0) > MAX_DIMENSIONS) {
            throw code.invalid("an instruction cannot have the type " + type);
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
        } else if (!world.access().allows(user, classOf(owner), field)) {
            deny(field, "field");
        } else if (field.isStatic() != (opcode == GETSTATIC || opcode == PUTSTATIC)) {
            fail(Cause.INCOMPATIBLE_CLASS_CHANGE, expected(!field.isStatic()) + " field " + field);
        } else if ((opcode == PUTFIELD || opcode == PUTSTATIC) && !Access.allowsWrite(code.routine.method(), field)) {
            fail(Cause.ILLEGAL_ACCESS, "Update to final field " + field + " attempted from " + code.routine);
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
        if (owner.isArray()
                && opcode == INVOKEVIRTUAL
                && instruction.name.equals("clone")
                && instruction.desc.equals("()Ljava/lang/Object;")) {
            code.add(Bytecode.CLONE_ARRAY, 0, owner);
            return;
        }
        MethodInfo resolved = world.linker().resolveMethod(classOf(owner), instruction.name, instruction.desc);
        if (expectsInterface(instruction) != owner.isInterface()) {
            String found = owner.isInterface() ? "interface " : "class ";
            fail(Cause.INCOMPATIBLE_CLASS_CHANGE, "Found " + found + owner + ", but the other was expected");
        } else if (resolved == null) {
            fail(Cause.NO_SUCH_METHOD, signature(owner, instruction));
        } else if (!world.access().allows(user, classOf(owner), resolved)) {
            deny(resolved, "method");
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
            code.add(INVOKEVIRTUAL, 0, world.virtualCall(world.routine(resolved), owner));
        }
    }

    private static boolean expectsInterface(MethodInsnNode call) {
        return switch (call.getOpcode()) {
            case INVOKEVIRTUAL -> false;
            case INVOKEINTERFACE -> true;
            default -> call.itf;
        };
    }

    private void special(JavaType owner, MethodInfo resolved) {
        MethodInfo selected =
                resolved.isConstructor() ? resolved : world.linker().selectSpecial(user, classOf(owner), resolved);
        if (selected == null) {
            ClassInfo searched = owner.isInterface() || user.superclass() == null
                    ? classOf(owner)
                    : Objects.requireNonNull(user.superclass());
            fail(world.selectionFailure(world.type(searched), resolved), resolved.toString());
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
        LinkageFailure failure = resolutionFailure(name, type);
        if (failure == null) {
            return type;
        }
        fail(Bytecode.FAIL, 0, failure);
        return null;
    }

    /** JVMS 5.4.3.1. */
    private @Nullable LinkageFailure resolutionFailure(String name, @Nullable JavaType type) {
        if (type == null) {
            return new LinkageFailure(Cause.NO_CLASS_DEF_FOUND, name);
        }
        JavaType element = type.element();
        LinkageFailure failure = world.loading().failure(type);
        if (failure != null || element == null || Access.allows(user, element.info())) {
            return failure;
        }
        return new LinkageFailure(Cause.ILLEGAL_ACCESS, "failed to access class " + element + " from class " + user);
    }

    private void deny(Member member, String sort) {
        String level = member.isPrivate() ? "private " : member.has(ACC_PROTECTED) ? "protected " : "";
        fail(Cause.ILLEGAL_ACCESS, "class " + user + " tried to access " + level + sort + " " + member);
    }

    private static String expected(boolean isStatic) {
        return isStatic ? "Expected static" : "Expected non-static";
    }

    /** As HotSpot words it. */
    private static String signature(JavaType owner, MethodInsnNode call) {
        String parameters = Arrays.stream(Type.getArgumentTypes(call.desc))
                .map(Type::getClassName)
                .collect(Collectors.joining(", "));
        return "'" + Type.getReturnType(call.desc).getClassName() + " " + owner + "." + call.name + "(" + parameters
                + ")'";
    }

    private void fail(Cause cause, String message) {
        fail(Bytecode.FAIL, 0, new LinkageFailure(cause, message));
    }

    private void fail(int opcode, int operand, LinkageFailure failure) {
        code.warnings.addAll(failure.warnings(code.routine));
        code.add(opcode, operand, failure);
    }
}
