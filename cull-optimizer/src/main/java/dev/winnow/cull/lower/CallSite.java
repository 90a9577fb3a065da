package dev.winnow.cull.lower;

import dev.winnow.cull.graph.ClassData;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** The constant that an {@code invokedynamic} refers to, with its bootstrap method's arguments as ASM gives them. */
public record CallSite(ClassData host, String name, String descriptor, Handle bootstrap, List<Object> arguments) {
    public static CallSite read(ClassData host, int poolIndex) {
        List<Object> constants = host.bootstrap(poolIndex);
        return new CallSite(
                host,
                host.referenceName(poolIndex),
                host.referenceDescriptor(poolIndex),
                (Handle) constants.get(0),
                constants.subList(1, constants.size()));
    }

    /** The JVM's verifier does not look into a call site, so lowering checks what the bootstrap method would. */
    void require(boolean fits) {
        if (!fits) {
            throw host.malformed("an invokedynamic does not fit its bootstrap method, " + bootstrap.getName());
        }
    }

    <T> T argument(int index, Class<T> kind) {
        require(index < arguments.size() && kind.isInstance(arguments.get(index)));
        return kind.cast(arguments.get(index));
    }

    Type methodType(int index) {
        require(argument(index, Type.class).getSort() == Type.METHOD);
        return argument(index, Type.class);
    }

    public boolean isLambda() {
        return bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory");
    }

    public boolean isSerializableLambda() {
        return isLambda() && (Lambdas.flags(this) & Lambdas.SERIALIZABLE) != 0;
    }

    public boolean isSwitch() {
        return bootstrap.getOwner().equals("java/lang/runtime/SwitchBootstraps");
    }
}
