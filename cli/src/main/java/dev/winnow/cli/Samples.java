package dev.winnow.cli;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ServiceLoader;

/**
 * The programs of the {@link Rehearsal}, which are analysed and never run. The archive holds only the lambdas that the
 * rehearsal has linked, and each other one costs a run a millisecond, so these leave as much to guess as real ones do.
 */
final class Samples {
    private Samples() {}

    static class Portable {
        private Class<?> plugIn = Portable.class;

        @SuppressWarnings("deprecation") // That library has no other way to construct a class.
        public static void main(String[] arguments)
                throws ClassNotFoundException, InstantiationException, IllegalAccessException {
            Class<?> found = Class.forName("java.lang.".concat(arguments[0]));
            new Thread(() -> found.getName().notifyAll()).start();
            Portable host = new Portable();
            host.plugIn = load(arguments[1]);
            ((Portable) host.plugIn.newInstance())
                    .run(found.newInstance().getClass().newInstance());
            Declaring overriding = new Overriding();
            overriding.run(Enum.valueOf(Mode.class, arguments[2]));
            if (isSupported()) {
                found.notifyAll();
            }
        }

        private static Class<?> load(String name) throws ClassNotFoundException {
            return Class.forName(
                    name.isEmpty() ? new StringBuilder(name).append("Impl").toString() : name);
        }

        private static boolean isSupported() {
            return false;
        }

        void run(Object argument) {}
    }

    enum Mode {
        ONLY
    }

    abstract static class Declaring {
        void run(Object argument) {}
    }

    static final class Overriding extends Declaring {
        @Override
        void run(Object argument) {}
    }

    /** Knows neither the classes nor the members that it looks up. */
    static final class Mapper implements Serializable {
        private static final long serialVersionUID = 1L;

        public static void main(String[] arguments) throws ReflectiveOperationException, IOException {
            Object read = new ObjectInputStream(System.in).readObject();
            for (Class<?> type : new Class<?>[] {Class.forName(arguments[0]), read.getClass(), Mapper.class}) {
                Object made = type.getDeclaredConstructor().newInstance();
                for (Method method : type.getMethods()) {
                    method.invoke(made, method.getAnnotations(), method.getAnnotation(Deprecated.class));
                }
                for (Field field : type.getDeclaredFields()) {
                    field.set(made, type.getMethod(arguments[1]).invoke(new Overriding()));
                }
                type.getMethod("run").invoke(made, ServiceLoader.load(type), Mode.ONLY);
            }
        }
    }
}
