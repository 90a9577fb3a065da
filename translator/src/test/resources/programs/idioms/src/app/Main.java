// Java 8 source whose bytecode leans on the class library in ways that differ between releases of javac.
package app;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;

public class Main {
    enum Size { SMALL, LARGE { @Override public String toString() { return "large"; } } }

    interface Source<T> { T get(); }

    class Inner { }

    static class Resource implements AutoCloseable {
        public void close() { throw new IllegalStateException("close"); }
    }

    static Main nobody;

    public static void main(String[] args) throws Exception {
        assert args.length > 99 : "assertions are off";
        try (Resource resource = new Resource()) {
            throw new IOException("body");
        } catch (IOException | IllegalStateException e) {
            System.out.println(e + " " + e.getSuppressed()[0]);
        }
        for (Size size : Size.values()) {
            switch (size) {
                case SMALL: System.out.println(Size.valueOf("LARGE") + " " + size.compareTo(Size.LARGE)); break;
                default: System.out.println(size.getDeclaringClass().getName());
            }
        }
        Source<String> serializable = (Source<String> & Serializable) () -> "lambda";
        System.out.println(serializable.get() + " " + Arrays.asList(1, "two", 3.0, 'c', Size.LARGE) + " " + Arrays.asList(1, 2L));
        attempt(() -> nobody.new Inner());
        attempt(() -> (Source<String>) nobody::toString);
        attempt(() -> { throw new AssertionError(new RuntimeException("inner")); });
        attempt(() -> { throw new RuntimeException(new IllegalArgumentException("cause")); });
        attempt(() -> { Iterator<Object> bare = new Iterator<Object>() { public boolean hasNext() { return false; } public Object next() { return null; } }; bare.remove(); return 0; });
        attempt(() -> { List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3)); for (int i : list) list.add(i); return list; });
        attempt(() -> new ArrayList<String>().get(2));
        attempt(() -> Size.valueOf("MEDIUM"));
        attempt(() -> Long.parseLong("-9223372036854775808") + " " + Integer.valueOf("+12"));
        // Once the constants are in place, C compilers take these for powers and would warn.
        int two = 2, ten = 10;
        System.out.println((two ^ 0) + " " + (two ^ 8) + " " + (ten ^ 3));
        Integer boxed = 127;
        boxed++;
        Object[] copy = new String[] {"a"}.clone();
        System.out.println(boxed + " " + copy.getClass().getName() + " " + int.class + " " + new StringBuilder("abc").substring(1, 2));
        streams();
        tasks();
    }

    static void attempt(Source<Object> code) {
        try {
            System.out.println(code.get());
        } catch (NullPointerException e) {
            System.out.println("null pointer");
        } catch (RuntimeException | AssertionError e) {
            System.out.println(e + " caused by " + e.getCause());
        }
    }

    static void streams() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF("a\0\u00e9\u20ac\ud83c\udf3e");
        out.writeLong(Long.MIN_VALUE + 5);
        out.writeInt(-2);
        out.writeShort(-3);
        out.writeChar('\uffee');
        out.writeDouble(-0.5);
        out.writeFloat(Float.NaN);
        out.writeBoolean(true);
        out.writeByte(200);
        System.out.println(Arrays.toString(bytes.toByteArray()));
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(in.readUTF().hashCode() + " " + in.readLong() + " " + in.readInt() + " " + in.readShort() + " " + (int) in.readChar()
                + " " + in.readDouble() + " " + in.readFloat() + " " + in.readBoolean() + " " + in.readUnsignedByte());
        try {
            in.readInt();
        } catch (EOFException e) {
            System.out.println("end");
        }
    }

    static void tasks() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        StringBuffer shared = new StringBuffer();
        List<Future<Integer>> results = new ArrayList<>();
        for (int task = 0; task < 6; task++) {
            int number = task;
            results.add(pool.submit(() -> {
                for (int i = 0; i < 20_000; i++) shared.append(number);
                return number * number;
            }));
        }
        for (Future<Integer> result : results) System.out.print(result.get() + " ");
        pool.shutdown();
        System.out.println(shared.length());
    }
}
