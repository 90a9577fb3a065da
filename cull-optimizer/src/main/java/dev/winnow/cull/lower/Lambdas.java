package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassGraph;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Lambdas and method references, as {@code LambdaMetafactory} specifies them. */
final class Lambdas {
    static final int SERIALIZABLE = 1;
    private static final int MARKERS = 2;
    private static final int BRIDGES = 4;
    private static final String INSTANCE = "INSTANCE";

    private final String name;
    private final CallSite site;
    private final Type[] captured;
    private final SyntheticClass lambda;

    private Lambdas(String name, CallSite site, Set<String> interfaces) {
        this.name = name;
        this.site = site;
        this.captured = Type.getArgumentTypes(site.descriptor());
        this.lambda = new SyntheticClass(name, interfaces.toArray(new String[0]));
    }

    static int flags(CallSite site) {
        return site.arguments().size() > 3 ? site.argument(3, Integer.class) : 0;
    }

    static SyntheticClass generate(String name, CallSite site) {
        site.require(Type.getReturnType(site.descriptor()).getSort() == Type.OBJECT);
        Set<String> interfaces = new LinkedHashSet<>();
        interfaces.add(Type.getReturnType(site.descriptor()).getInternalName());
        Set<Type> methodTypes = new LinkedHashSet<>();
        methodTypes.add(site.methodType(0));
        int next = 4;
        if ((flags(site) & MARKERS) != 0) {
            for (int left = site.argument(next++, Integer.class); left > 0; left--) {
                interfaces.add(site.argument(next++, Type.class).getInternalName());
            }
        }
        if ((flags(site) & BRIDGES) != 0) {
            for (int left = site.argument(next++, Integer.class); left > 0; left--) {
                methodTypes.add(site.methodType(next++));
            }
        }
        if ((flags(site) & SERIALIZABLE) != 0) {
            interfaces.add("java/io/Serializable");
        }

        Lambdas generator = new Lambdas(name, site, interfaces);
        generator.addConstructor();
        generator.addFactory();
        for (Type methodType : methodTypes) {
            generator.addForwarder(methodType);
        }
        if ((flags(site) & SERIALIZABLE) != 0) {
            generator.addWriteReplace();
        }
        return generator.lambda;
    }

    private String constructorDescriptor() {
        return Type.getMethodDescriptor(Type.VOID_TYPE, captured);
    }

    private void addConstructor() {
        MethodVisitor code = lambda.method(Opcodes.ACC_PRIVATE, "<init>", constructorDescriptor());
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, ClassGraph.OBJECT, "<init>", "()V", false);
        for (int i = 0, slot = 1; i < captured.length; slot += captured[i++].getSize()) {
            lambda.field(Opcodes.ACC_PRIVATE, "captured" + i, captured[i].getDescriptor());
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitVarInsn(captured[i].getOpcode(Opcodes.ILOAD), slot);
            code.visitFieldInsn(Opcodes.PUTFIELD, name, "captured" + i, captured[i].getDescriptor());
        }
        code.visitInsn(Opcodes.RETURN);
    }

    /** As on HotSpot, a lambda that captures nothing is one object, which programs rely on to remove listeners. */
    private void addFactory() {
        MethodVisitor factory = lambda.entryPoint(site.descriptor());
        if (captured.length > 0) {
            allocate(factory);
        } else {
            String type = Type.getReturnType(site.descriptor()).getDescriptor();
            lambda.field(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, INSTANCE, type);
            MethodVisitor initializer = lambda.method(Opcodes.ACC_STATIC, "<clinit>", "()V");
            allocate(initializer);
            initializer.visitFieldInsn(Opcodes.PUTSTATIC, name, INSTANCE, type);
            initializer.visitInsn(Opcodes.RETURN);
            factory.visitFieldInsn(Opcodes.GETSTATIC, name, INSTANCE, type);
        }
        factory.visitInsn(Opcodes.ARETURN);
    }

    private void allocate(MethodVisitor code) {
        code.visitTypeInsn(Opcodes.NEW, name);
        code.visitInsn(Opcodes.DUP);
        for (int i = 0, slot = 0; i < captured.length; slot += captured[i++].getSize()) {
            code.visitVarInsn(captured[i].getOpcode(Opcodes.ILOAD), slot);
        }
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", constructorDescriptor(), false);
    }

    private void addForwarder(Type methodType) {
        Handle target = site.argument(1, Handle.class);
        site.require(target.getTag() >= Opcodes.H_INVOKEVIRTUAL);
        Type dynamicType = site.methodType(2);
        Type targetClass = Type.getObjectType(target.getOwner());
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        List<Type> targetParameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC) {
            targetParameters.add(0, targetClass);
        }

        Type[] parameters = methodType.getArgumentTypes();
        Type[] dynamicParameters = dynamicType.getArgumentTypes();
        site.require(parameters.length == dynamicParameters.length
                && captured.length + parameters.length == targetParameters.size());
        MethodVisitor code = lambda.method(Opcodes.ACC_PUBLIC, site.name(), methodType.getDescriptor());
        if (constructs) {
            code.visitTypeInsn(Opcodes.NEW, target.getOwner());
            code.visitInsn(Opcodes.DUP);
        }
        for (int i = 0; i < captured.length; i++) {
            Type parameter = targetParameters.get(i);
            site.require(captured[i].equals(parameter)
                    || !Conversions.isPrimitive(captured[i]) && !Conversions.isPrimitive(parameter));
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitFieldInsn(Opcodes.GETFIELD, name, "captured" + i, captured[i].getDescriptor());
        }

        for (int i = 0, slot = 1; i < parameters.length; slot += parameters[i++].getSize()) {
            code.visitVarInsn(parameters[i].getOpcode(Opcodes.ILOAD), slot);
            Conversions.convert(code, parameters[i], dynamicParameters[i]);
            Conversions.convert(code, dynamicParameters[i], targetParameters.get(captured.length + i));
        }
        code.visitMethodInsn(
                opcode(target), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        Type result = methodType.getReturnType();
        if (result.getSort() != Type.VOID) {
            Type given = constructs ? targetClass : Type.getReturnType(target.getDesc());
            site.require(given.getSort() != Type.VOID);
            Conversions.convert(code, given, result);
        }
        code.visitInsn(result.getOpcode(Opcodes.IRETURN));
    }

    private void addWriteReplace() {
        String descriptor = "()Ljava/lang/Object;";
        GeneratorAdapter code = new GeneratorAdapter(
                lambda.method(Opcodes.ACC_PRIVATE, "writeReplace", descriptor),
                Opcodes.ACC_PRIVATE,
                "writeReplace",
                descriptor);
        Handle target = site.argument(1, Handle.class);
        Type serialized = Type.getObjectType("java/lang/invoke/SerializedLambda");
        Type object = Type.getType(Object.class);
        code.newInstance(serialized);
        code.dup();
        code.push(Type.getObjectType(name.substring(0, name.lastIndexOf("$$Lambda$"))));
        code.push(Type.getReturnType(site.descriptor()).getInternalName());
        code.push(site.name());
        code.push(site.methodType(0).getDescriptor());
        code.push(target.getTag());
        List.of(
                        target.getOwner(),
                        target.getName(),
                        target.getDesc(),
                        site.methodType(2).getDescriptor())
                .forEach(code::push);
        code.push(captured.length);
        code.newArray(object);
        for (int i = 0; i < captured.length; i++) {
            code.dup();
            code.push(i);
            code.loadThis();
            code.getField(Type.getObjectType(name), "captured" + i, captured[i]);
            Conversions.convert(code, captured[i], object);
            code.arrayStore(object);
        }
        code.invokeConstructor(
                serialized,
                Method.getMethod(
                        "void <init>(Class, String, String, String, int, String, String, String, String, Object[])"));
        code.returnValue();
    }

    private static int opcode(Handle target) {
        return switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
    }
}
