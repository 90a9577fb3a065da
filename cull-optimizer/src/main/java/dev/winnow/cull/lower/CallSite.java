package dev.winnow.cull.lower;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;

/** The constant that an {@code invokedynamic} refers to, with its bootstrap method's arguments as ASM gives them. */
public record CallSite(String name, String descriptor, Handle bootstrap, List<Object> arguments) {
    public static CallSite read(ClassData data, int poolIndex) {
        int table = data.attributes().find("BootstrapMethods");
        if (table == Attributes.ABSENT) {
            throw new IllegalArgumentException("it has an invokedynamic but no bootstrap methods");
        }
        int entry = table + 2;
        for (int skipped = data.referenceOwner(poolIndex); skipped > 0; skipped--) {
            entry += 4 + 2 * data.u2(entry + 2);
        }
        List<Object> arguments = new ArrayList<>();
        for (int i = 0; i < data.u2(entry + 2); i++) {
            arguments.add(data.constant(data.u2(entry + 4 + 2 * i)));
        }
        Handle bootstrap = (Handle) data.constant(data.u2(entry));
        return new CallSite(data.referenceName(poolIndex), data.referenceDescriptor(poolIndex), bootstrap, arguments);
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
