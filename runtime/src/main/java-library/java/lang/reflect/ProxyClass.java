package java.lang.reflect;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Makes the class for a list of interfaces. The program has one <em>model</em> that implements all that the cull found,
 * and each proxy class is a copy of it that owns up to fewer.
 */
final class ProxyClass {
    private static final Map<List<Class<?>>, Class<?>> BY_INTERFACES = new ConcurrentHashMap<>();
    private static final Map<Class<?>, Map<String, Relayed>> METHODS = new ConcurrentHashMap<>();

    private ProxyClass() {}

    /** The method that a handler is given, and all that have its name and descriptor. */
    static final class Relayed {
        final Method method;
        private final Relayed others;

        Relayed(Method method, Relayed others) {
            this.method = method;
            this.others = others;
        }

        boolean mayThrow(Throwable checked) {
            boolean isDeclared = false;
            for (Class<?> type : method.getExceptionTypes()) {
                isDeclared |= type.isInstance(checked);
            }
            return isDeclared && (others == null || others.mayThrow(checked));
        }
    }

    static Class<?> of(Class<?>[] interfaces) {
        Class<?> known = BY_INTERFACES.get(Arrays.asList(interfaces));
        return known != null ? known : define(interfaces.clone());
    }

    private static Class<?> define(Class<?>[] interfaces) {
        String packageName = "jdk.proxy1";
        for (int i = 0; i < interfaces.length; i++) {
            Class<?> type = interfaces[i];
            if (!type.isInterface()) {
                throw new IllegalArgumentException(type.getName() + " is not an interface");
            } else if (Arrays.asList(interfaces).indexOf(type) < i) {
                throw new IllegalArgumentException("repeated interface: " + type.getName());
            } else if (model() == null || !type.isAssignableFrom(model())) {
                throw LeftOutError.ofPart(type, "the proxy class");
            }
            packageName = Modifier.isPublic(type.getModifiers()) ? packageName : type.getPackageName();
            Vm.initialize(type);
        }
        if (model() == null) {
            throw LeftOutError.ofPart(Serializable.class, "the proxy class");
        }
        return define(interfaces, packageName.isEmpty() ? "$Proxy" : packageName + ".$Proxy");
    }

    private static synchronized Class<?> define(Class<?>[] interfaces, String name) {
        Class<?> type = BY_INTERFACES.get(Arrays.asList(interfaces));
        if (type == null) {
            type = copyModel(name + BY_INTERFACES.size(), interfaces);
            Vm.describe(type).proxied = interfaces;
            METHODS.put(type, new ConcurrentHashMap<>());
            BY_INTERFACES.put(Arrays.asList(interfaces), type);
        }
        return type;
    }

    static Relayed relayed(Class<?> type, String signature) {
        Map<String, Relayed> methods = METHODS.get(type);
        Relayed relayed = methods.get(signature);
        if (relayed == null) {
            Class<?>[] interfaces = Vm.describe(type).proxied;
            // The foremost interface counts, and Object before all.
            for (int i = interfaces.length; i >= 0; i--) {
                Method method = find(i == 0 ? Object.class : interfaces[i - 1], signature);
                relayed = method == null ? relayed : new Relayed(method, relayed);
            }
            methods.put(signature, relayed);
        }
        return relayed;
    }

    private static Method find(Class<?> type, String signature) {
        for (Method method : Vm.publicMethods(type)) {
            if (signature.startsWith(method.getName()) && !Modifier.isStatic(method.getModifiers())) {
                String descriptor = Vm.describe(method.getDeclaringClass()).descriptorOf(MethodPatch.slotOf(method));
                if (signature.equals(method.getName() + descriptor)) {
                    return mostSpecific(type, method).copy();
                }
            }
        }
        return null;
    }

    /** As {@code getMethod} chooses, so that a handler sees the covariant override and not its bridge. */
    private static Method mostSpecific(Class<?> type, Method method) {
        for (Method other : Vm.publicMethods(type)) {
            if (other.getName().equals(method.getName())
                    && Arrays.equals(other.getParameterTypes(), method.getParameterTypes())
                    && other.getReturnType() != method.getReturnType()
                    && method.getReturnType().isAssignableFrom(other.getReturnType())) {
                method = other;
            }
        }
        return method;
    }

    private static native Class<?> model();

    private static native Class<?> copyModel(String name, Class<?>[] interfaces);
}
