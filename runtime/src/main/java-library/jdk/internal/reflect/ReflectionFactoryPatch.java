package jdk.internal.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.FieldAccess;
import java.lang.reflect.Invoker;
import java.lang.reflect.Method;

/** The JDK's accessors are generated classes or method handles. */
final class ReflectionFactoryPatch {
    public FieldAccessor newFieldAccessor(Field field, boolean overridesAccess) {
        return new FieldAccess(field, overridesAccess);
    }

    @OnJdk(to = 17)
    public MethodAccessor newMethodAccessor(Method method) {
        return new Invoker(method, null);
    }

    @OnJdk(from = 18)
    public MethodAccessor newMethodAccessor(Method method, boolean isCallerSensitive) {
        return new Invoker(method, null);
    }

    public ConstructorAccessor newConstructorAccessor(Constructor<?> constructor) {
        return new Invoker(constructor, constructor.getDeclaringClass());
    }

    @Replaces
    private Constructor<?> generateConstructor(Class<?> made, Constructor<?> called) {
        return Invoker.forSerialization(made, called);
    }

    public final boolean hasStaticInitializerForSerialization(Class<?> type) {
        return Vm.describe(type).hasInitializer();
    }

    @OnJdk(from = 18)
    @Replaces
    private static boolean disableSerialConstructorChecks() {
        return false;
    }
}
