package java.lang.invoke;

import dev.winnow.runtime.Contract;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.FieldAccess;
import java.lang.reflect.Invoker;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import jdk.internal.misc.Unsafe;

/** Finds members as the JVM resolves them, and makes their handles. */
final class Members {
    private Members() {}

    static Method method(Class<?> owner, String name, MethodType type, boolean isStatic)
            throws NoSuchMethodException, IllegalAccessException {
        Method found = null;
        for (Class<?> level = owner; found == null && level != null; level = level.getSuperclass()) {
            found = among(Vm.describe(level).methods(), name, type);
        }
        found = found != null ? found : among(Vm.publicMethods(owner), name, type);
        found = found != null ? found : among(Vm.publicMethods(Object.class), name, type);
        if (found == null) {
            Vm.describe(owner).requireAbsent(Contract.METHODS, name, true);
            throw new NoSuchMethodException(noSuch(owner, name, type, isStatic));
        }
        if (Modifier.isStatic(found.getModifiers()) != isStatic) {
            throw new IllegalAccessException(noSuch(owner, name, type, isStatic));
        }
        return found;
    }

    private static String noSuch(Class<?> owner, String name, MethodType type, boolean isStatic) {
        String kind = isStatic ? "Static" : owner.isInterface() ? "Interface" : "Virtual";
        return "no such method: " + owner.getName() + "." + name + type + "/invoke" + kind;
    }

    private static Method among(Method[] methods, String name, MethodType type) {
        for (Method method : methods) {
            if (method.getName().equals(name) && typeOf(method) == type) {
                return method;
            }
        }
        return null;
    }

    private static MethodType typeOf(Method method) {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }

    static Constructor<?> constructor(Class<?> owner, MethodType type) throws NoSuchMethodException {
        for (Constructor<?> constructor : Vm.describe(owner).constructors()) {
            if (MethodType.methodType(void.class, constructor.getParameterTypes()) == type) {
                return constructor;
            }
        }
        Vm.describe(owner).requireAbsent(Contract.CONSTRUCTORS, "<init>", false);
        throw new NoSuchMethodException(
                "no such constructor: " + owner.getName() + ".<init>" + type + "/newInvokeSpecial");
    }

    static Field field(Class<?> owner, String name, Class<?> type, boolean isStatic)
            throws NoSuchFieldException, IllegalAccessException {
        Field found = inherited(owner, name, type);
        String problem = "no such field: " + owner.getName() + "." + name + "/" + type.getName();
        if (found == null) {
            Vm.describe(owner).requireAbsent(Contract.FIELDS, name, true);
            throw new NoSuchFieldException(problem);
        }
        if (Modifier.isStatic(found.getModifiers()) != isStatic) {
            throw new IllegalAccessException(problem);
        }
        return found;
    }

    private static Field inherited(Class<?> owner, String name, Class<?> type) {
        Field found = owner == null ? null : Vm.describe(owner).copyOfField(name);
        if (owner == null || found != null && found.getType() == type) {
            return found;
        }
        for (Class<?> superinterface : owner.getInterfaces()) {
            if ((found = inherited(superinterface, name, type)) != null) {
                return found;
            }
        }
        return inherited(owner.getSuperclass(), name, type);
    }

    static MethodHandlePatch handleOf(Class<?> receiver, Method method, boolean dispatches) {
        Invoker invoker = new Invoker(method, null);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        MethodType type = isStatic ? typeOf(method) : typeOf(method).insertParameterTypes(0, receiver);
        return Handles.of(type, arguments -> {
                    invoker.prepare(dispatches);
                    return isStatic
                            ? invoker.call(null, arguments, 0, false)
                            : invoker.call(Objects.requireNonNull(arguments[0]), arguments, 1, dispatches);
                })
                .withVarargs(method.isVarArgs());
    }

    static MethodHandlePatch handleOf(Constructor<?> constructor) {
        Class<?> owner = constructor.getDeclaringClass();
        Invoker invoker = new Invoker(constructor, owner);
        return Handles.of(MethodType.methodType(owner, constructor.getParameterTypes()), arguments -> {
                    invoker.prepare(false);
                    Object instance = Unsafe.getUnsafe().allocateInstance(owner);
                    invoker.call(instance, arguments, 0, false);
                    return instance;
                })
                .withVarargs(constructor.isVarArgs());
    }

    @SuppressWarnings("deprecation")
    static MethodHandlePatch handleOf(Class<?> holder, Field field, boolean sets) throws IllegalAccessException {
        FieldAccess access = new FieldAccess(field, field.isAccessible());
        if (sets && access.isReadOnly) {
            throw new IllegalAccessException("final field has no write access: " + field);
        }
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        MethodType type =
                sets ? MethodType.methodType(void.class, field.getType()) : MethodType.methodType(field.getType());
        return Handles.of(isStatic ? type : type.insertParameterTypes(0, holder), arguments -> {
            Object object = isStatic ? null : arguments[0];
            if (sets) {
                access.set(object, arguments[arguments.length - 1]);
            }
            return sets ? null : access.get(object);
        });
    }
}
