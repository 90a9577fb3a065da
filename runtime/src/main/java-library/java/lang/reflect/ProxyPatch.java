package java.lang.reflect;

import java.util.Objects;

/** Its classes are made by {@link ProxyClass}. */
class ProxyPatch {
    @Existing
    protected InvocationHandler h;

    @Removed
    private static native void clinit();

    public static Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        return ProxyClass.of(interfaces);
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        Objects.requireNonNull(handler);
        ProxyPatch proxy = (ProxyPatch) Vm.allocate(ProxyClass.of(interfaces));
        proxy.h = handler;
        return proxy;
    }

    public static boolean isProxyClass(Class<?> type) {
        return Vm.isProxyClass(type);
    }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) {
            throw new IllegalArgumentException("not a proxy instance");
        }
        return ((ProxyPatch) proxy).h;
    }

    /** The body of each method of a proxy. The signature is its name and descriptor. */
    final Object relay(String signature, Object[] arguments) throws Throwable {
        ProxyClass.Relayed relayed = ProxyClass.relayed(getClass(), signature);
        try {
            return h.invoke(this, relayed.method, arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw relayed.mayThrow(checked) ? checked : new UndeclaredThrowableException(checked);
        }
    }

    @Replaces
    static Object invokeDefault(Object proxy, Method method, Object[] arguments, Class<?> caller)
            throws IllegalAccessException {
        if (!isProxyClass(proxy.getClass())) {
            throw new IllegalArgumentException("'proxy' is not a proxy instance");
        }
        if (!method.isDefault()) {
            throw new IllegalArgumentException("\"" + method + "\" is not a default method");
        }
        if (!method.getDeclaringClass().isInstance(proxy)) {
            throw new IllegalArgumentException("Can't invoke method: " + method);
        }
        if (caller != null) {
            method.checkAccess(caller, method.getDeclaringClass(), proxy.getClass(), method.getModifiers());
        }
        Invoker invoker = new Invoker(method, null);
        invoker.check(arguments);
        invoker.prepare(false);
        return invoker.call(proxy, arguments, 0, false);
    }
}
