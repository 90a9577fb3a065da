package app;

import static app.Main.attempt;
import static app.Main.kindOf;
import static app.Main.print;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Proxies for each combination of some interfaces. */
class Proxies {
    public interface Reader {
        long read(int count, double scale) throws IOException;

        default String describe() {
            return "reads " + this;
        }
    }

    public interface Sized {
        long read(int count, double scale);

        boolean isEmpty();
    }

    static class Real implements Reader, IntSupplier {
        public long read(int count, double scale) {
            return (long) (count * scale);
        }

        public int getAsInt() {
            return 9;
        }
    }

    static Object proxy(InvocationHandler handler, Class<?>... interfaces) {
        return Proxy.newProxyInstance(Proxies.class.getClassLoader(), interfaces, handler);
    }

    static void run() throws Exception {
        Class<?>[] all = {Sized.class, Reader.class, Runnable.class};
        for (int chosen = 0; chosen < 8; chosen++) {
            List<Class<?>> interfaces = new ArrayList<>();
            for (int i = 0; i < all.length; i++) {
                if ((chosen >> i & 1) != 0) {
                    interfaces.add(all[i]);
                }
            }
            use(proxy(
                    (self, method, arguments) -> {
                        print(method, arguments, self instanceof Sized);
                        if (method.isDefault()) {
                            return InvocationHandler.invokeDefault(self, method, arguments);
                        } else if (arguments != null) {
                            throw new IOException("unreadable");
                        }
                        return method.getName().equals("toString") ? "text" : (Object) true;
                    },
                    interfaces.toArray(new Class<?>[0])));
        }
        Real real = new Real();
        InvocationHandler passing = (self, method, arguments) -> method.invoke(real, arguments);
        Object wrapper = proxy(passing, real.getClass().getInterfaces());
        print(((Reader) wrapper).read(3, 1.5), ((IntSupplier) wrapper).getAsInt(), wrapper.equals(real));
        print(wrapper.getClass() == proxy(passing, Reader.class, IntSupplier.class).getClass(), wrapper.getClass().getSuperclass());
        print(Proxy.getInvocationHandler(wrapper) == passing, wrapper.getClass().isInstance(proxy(passing, Reader.class)));
        kindOf(() -> ((Sized) proxy((self, method, arguments) -> null, Sized.class)).isEmpty());
        kindOf(() -> ((Sized) proxy((self, method, arguments) -> 1, Sized.class)).read(1, 1));
        kindOf(() -> (Sized) wrapper);
        attempt(() -> proxy(passing, Real.class));
    }

    static void use(Object proxy) {
        print(proxy.getClass().getInterfaces(), Proxy.isProxyClass(proxy.getClass()), proxy instanceof java.io.Serializable);
        if (proxy instanceof Reader reader) {
            print(reader.describe(), reader instanceof Runnable);
            attempt(() -> reader.read(1, 2));
        }
        if (proxy instanceof Sized sized) {
            print(sized.isEmpty());
        }
        if (proxy instanceof Runnable task) {
            task.run();
        }
    }
}
