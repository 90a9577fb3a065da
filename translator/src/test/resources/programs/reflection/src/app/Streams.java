package app;

import static app.Main.attempt;
import static app.Main.print;

import java.io.*;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.*;
import java.util.function.IntSupplier;

/** Java serialization. */
class Streams {
    static class Plain {
        int fromConstructor = 3;
    }

    static class Order extends Plain implements Serializable {
        private final long id;
        transient String note = "lost";
        Map<String, List<Integer>> lines = new HashMap<>();
        Types.Level level = Types.Level.HIGH;
        double[][] grid = {{1}, {}};
        Order self = this;

        Order(long id) {
            this.id = id;
            fromConstructor = 0;
            lines.put("a", new ArrayList<>(List.of(1, 2)));
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            note = "restored";
        }

        public void neverCalled(Reader reader) {}
    }

    record Pair(int left, String right) implements Serializable {}

    static class Constant implements InvocationHandler, Serializable {
        private static final long serialVersionUID = 7;

        public Object invoke(Object proxy, Method method, Object[] arguments) {
            return 8;
        }
    }

    static byte[] written(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return bytes.toByteArray();
    }

    static Object copy(Object object) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(written(object))).readObject();
    }

    static void run() throws Exception {
        Order order = (Order) copy(new Order(5));
        print(order.id, order.note, order.lines, order.level, order.grid, order.self == order, order.fromConstructor);
        print(Arrays.hashCode(written(order)), ObjectStreamClass.lookup(Order.class).getSerialVersionUID());
        print(copy(new Pair(1, "r")), copy(List.of("x", 2L)), copy(new TreeSet<>(Set.of('b', 'a'))), copy(new StringBuilder("built")));
        print(copy(new IllegalStateException("thrown", new IOException())), copy(int[].class));
        int captured = order.fromConstructor;
        print(((IntSupplier) copy((IntSupplier & Serializable) () -> captured * 2)).getAsInt());
        print(((IntSupplier) copy(Proxies.proxy(new Constant(), IntSupplier.class))).getAsInt());
        attempt(() -> written(new Plain()));
    }
}
