package app;

import static app.Main.attempt;
import static app.Main.kindOf;
import static app.Main.print;
import static app.Main.sorted;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

/** Finding fields, methods and constructors, and using them. */
class Members {
    volatile int count;
    volatile String label;

    @SuppressWarnings("deprecation")
    static void run() throws Exception {
        print(sorted(Base.class.getDeclaredFields()), sorted(Derived.class.getFields()));
        print(sorted(Derived.class.getDeclaredMethods()), sorted(Base.class.getDeclaredConstructors()));
        fields(new Derived());
        methods(new Derived());
        attempt(() -> Base.class.getDeclaredConstructor(int.class).newInstance('a').number);
        attempt(() -> Base.class.getDeclaredConstructor(int.class).newInstance(-1));
        attempt(() -> Base.class.getConstructor(long.class));
        attempt(() -> Hidden.class.getDeclaredConstructor().newInstance());
        attempt(() -> Hidden.class.newInstance());
        attempt(() -> Shape.class.newInstance());
        attempt(() -> Shape.class.getDeclaredConstructor().newInstance());
        Constructor<Hidden> hidden = Hidden.class.getDeclaredConstructor();
        hidden.setAccessible(true);
        print(hidden.newInstance().getClass(), Class.forName("app.Lazy").getDeclaredField("VALUE").get(null));
        attempt(() -> Broken.class.getDeclaredMethod("touch").invoke(null));

        Members members = new Members();
        print(AtomicIntegerFieldUpdater.newUpdater(Members.class, "count").addAndGet(members, 3), members.count);
        AtomicReferenceFieldUpdater.newUpdater(Members.class, String.class, "label").compareAndSet(members, null, "set");
        Field theUnsafe = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        theUnsafe.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) theUnsafe.get(null);
        print(members.label, unsafe.getInt(members, unsafe.objectFieldOffset(Members.class.getDeclaredField("count"))));
        print(((Base) unsafe.allocateInstance(Base.class)).number);
    }

    static void fields(Derived object) throws Exception {
        Field number = Base.class.getField("number");
        number.setByte(object, (byte) -3);
        print(object.number, number.get(object), number.getDouble(object));
        attempt(() -> number.getShort(object));
        attempt(() -> set(number, object, 1L));
        attempt(() -> set(number, object, null));
        kindOf(() -> number.get("other"));
        attempt(() -> set(Base.class.getField("LIMIT"), null, 2.0));
        Field secret = Base.class.getDeclaredField("secret");
        attempt(() -> secret.get(object));
        secret.setAccessible(true);
        print(set(secret, object, "changed"), object.secret(), set(Derived.class.getField("shared"), null, 'x'));
        attempt(() -> Derived.class.getField("secret"));
        print(ArrayList.class.getDeclaredField("size").trySetAccessible(), Integer.class.getField("MAX_VALUE").get(null));
    }

    static Object set(Field field, Object holder, Object value) throws IllegalAccessException {
        field.set(holder, value);
        return field.get(holder);
    }

    static void methods(Derived object) throws Exception {
        Method all = Base.class.getMethod(
                "all", boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class,
                double.class, String[].class);
        print(all.invoke(object, true, (byte) -1, 'c', (byte) 2, 'd', 3, 4L, 5.5f, new String[] {"six"}), all.isVarArgs());
        attempt(() -> all.invoke(object, true));
        Method name = Base.class.getMethod("name");
        print(name.invoke(object), name.invoke(new Base(1)), Derived.class.getMethod("half", float.class).invoke(null, 3));
        attempt(() -> name.invoke("other"));
        attempt(() -> Derived.class.getMethod("half", float.class).invoke(null, 3.0));
        attempt(() -> Derived.class.getMethod("fail").invoke(object));
        attempt(() -> Derived.class.getMethod("absent", int[].class));
        List<String> list = new ArrayList<>(List.of("a"));
        print(list.getClass().getMethod("size").invoke(list), String.class.getMethod("valueOf", char.class).invoke(null, 'v'));
    }
}

class Base {
    public static final double LIMIT = 1.5;
    public static char shared;
    public int number = 7;
    private final String secret = new String("kept");

    Base(int number) {
        if (number < 0) {
            throw new IllegalArgumentException("negative");
        }
        this.number = number;
    }

    public String name() {
        return "base";
    }

    String secret() {
        return secret;
    }

    public String all(boolean z, byte b, char c, short s, int i, long j, float f, double d, String... more) {
        return "" + z + b + c + s + i + j + f + d + more[0];
    }
}

class Derived extends Base {
    Derived() {
        super(0);
    }

    @Override
    public String name() {
        return "derived";
    }

    public static float half(float value) {
        return value / 2;
    }

    public synchronized void fail() throws IOException {
        throw new IOException("failed");
    }
}

class Hidden {
    private Hidden() {}
}

abstract class Shape {}

class Lazy {
    static final Object VALUE = List.of(1);

    static {
        print("initialized");
    }
}

class Broken {
    static final int VALUE = Integer.parseInt("x");

    static void touch() {}
}
