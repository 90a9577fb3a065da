package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.Collection;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * The class behind the proxies of a program that cannot define any. This <em>model</em> implements all their interfaces
 * by passing each call to the handler, and the runtime copies it with just those that a proxy is to have.
 */
public final class ProxyClasses {
    private static final String PROXY = "java/lang/reflect/Proxy";
    static final String CONSTRUCTOR = "(Ljava/lang/reflect/InvocationHandler;)V";

    private ProxyClasses() {}

    /** Whether the class is a model. That of an instance is then a copy, which lacks some of its interfaces. */
    public static boolean isProxy(ClassInfo type) {
        return type.origin() == ClassInfo.Origin.SYNTHETIC && PROXY.equals(type.superName());
    }

    static byte[] model(String name, Collection<ClassInfo> interfaces, Collection<MethodInfo> methods) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String[] names = interfaces.stream().map(ClassInfo::name).toArray(String[]::new);
        writer.visit(Opcodes.V1_5, Opcodes.ACC_SUPER, name, null, PROXY, names);
        addConstructor(writer);
        for (MethodInfo method : methods) {
            GeneratorAdapter code = open(writer, method.name(), method.descriptor());
            code.loadThis();
            code.push(method.name() + method.descriptor());
            if (code.getArgumentTypes().length == 0) {
                code.push((String) null);
            } else {
                Conversions.pushArguments(code, 0);
            }
            code.invokeVirtual(Type.getObjectType(PROXY), Method.getMethod("Object relay(String, Object[])"));
            Conversions.unboxResult(code);
            code.returnValue();
            code.endMethod();
        }
        return writer.toByteArray();
    }

    private static void addConstructor(ClassWriter writer) {
        GeneratorAdapter code = open(writer, "<init>", CONSTRUCTOR);
        code.loadThis();
        code.loadArgs();
        code.invokeConstructor(Type.getObjectType(PROXY), new Method("<init>", CONSTRUCTOR));
        code.returnValue();
        code.endMethod();
    }

    private static GeneratorAdapter open(ClassWriter writer, String name, String descriptor) {
        return new GeneratorAdapter(Opcodes.ACC_PUBLIC, new Method(name, descriptor), null, null, writer);
    }
}
