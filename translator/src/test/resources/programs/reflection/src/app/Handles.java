package app;

import static app.Main.print;
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** Method handles and their combinators. */
class Handles extends Base {
    private long total;

    interface Action {
        Object run() throws Throwable;
    }

    Handles(int number) {
        super(number);
    }

    @Override
    public String name() {
        return "handles";
    }

    static String join(String text, int number, double real) {
        return text + "/" + number + "/" + real;
    }

    static void show(Action action) {
        try {
            print(action.run());
        } catch (Throwable e) {
            print(e.getClass());
        }
    }

    static void run() throws Throwable {
        Lookup own = lookup();
        MethodHandle join = own.findStatic(Handles.class, "join", methodType(String.class, String.class, int.class, double.class));
        MethodHandle length = publicLookup().findVirtual(String.class, "length", methodType(int.class));
        MethodHandle parse = own.findStatic(Integer.class, "parseInt", methodType(int.class, String.class));
        print(join, (String) join.invokeExact("a", 1, 2.0), join.invoke("b", (Object) 'c', 3), (long) length.invoke("four"));
        show(() -> join.invokeExact("a", 1, 2.0));
        show(() -> join.invoke("a", 1L, 2.0));
        show(() -> join.invokeWithArguments("a", 1L, 2.0));
        show(() -> publicLookup().findStatic(Handles.class, "join", join.type()));
        show(() -> own.findVirtual(Handles.class, "join", join.type()));
        show(() -> own.findStatic(Handles.class, "join", methodType(void.class)));
        show(() -> own.findGetter(Base.class, "secret", String.class));

        Handles object = (Handles) own.findConstructor(Handles.class, methodType(void.class, int.class)).invoke(5);
        own.findSetter(Handles.class, "total", long.class).invoke(object, 6);
        VarHandle total = own.unreflectVarHandle(Handles.class.getDeclaredField("total"));
        print((long) total.getAndAdd(object, 1L), own.findGetter(Handles.class, "total", long.class).invoke(object));
        print(own.findSpecial(Base.class, "name", methodType(String.class), Handles.class).invoke(object));
        print(own.unreflect(Base.class.getMethod("name")).bindTo(object).invoke());
        print(privateLookupIn(Base.class, own).findGetter(Base.class, "secret", String.class).invoke(object));
        MethodHandle asList = own.findStatic(Arrays.class, "asList", methodType(List.class, Object[].class));
        print(asList.invoke(1, "two"), asList.invoke(new String[] {"whole"}), asList.asCollector(String[].class, 1).invoke("one"));

        print(insertArguments(join, 1, 7).invoke("i", 8), dropArguments(length, 0, int.class).invoke(0, "abc"));
        print(filterArguments(join, 1, length).invoke("f", "xy", 1), filterReturnValue(join, length).invoke("r", 1, 1));
        print(permuteArguments(join, methodType(String.class, double.class, int.class, String.class), 2, 1, 0).invoke(1, 2, "p"));
        print(foldArguments(dropArguments(identity(int.class), 1, String.class), length).invoke("fold"));
        print(join.asSpreader(int[].class, 2).invoke("s", new int[] {1, 2}), invoker(length.type()).invoke(length, "xyz"));
        MethodHandle fallback = dropArguments(constant(int.class, -1), 0, NumberFormatException.class);
        print(catchException(parse, NumberFormatException.class, fallback).invoke("x"));
        MethodHandle isEmpty = own.findVirtual(String.class, "isEmpty", methodType(boolean.class));
        MethodHandle guarded = guardWithTest(isEmpty, empty(parse.type()), parse);
        print(guarded.invoke(""), guarded.invoke("12"), tryFinally(parse, dropArguments(identity(int.class), 0, Throwable.class)).invoke("3"));
        print(explicitCastArguments(identity(int.class), methodType(byte.class, double.class)).invoke(300.7));
        Object array = arrayConstructor(long[].class).invoke(2);
        arrayElementSetter(long[].class).invoke(array, 1, 4);
        print(arrayElementGetter(long[].class).invoke(array, 1), arrayLength(long[].class).invoke(array));

        VarHandle ints = byteBufferViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
        ByteBuffer buffer = ByteBuffer.wrap(new byte[10]).position(2).slice();
        ints.set(buffer, 4, 0x01020304);
        print(buffer.array(), (int) ints.get(buffer, 3));
        show(() -> (int) ints.get(buffer, 5));
        show(() -> {
            ints.set(buffer.asReadOnlyBuffer(), 0, 1);
            return null;
        });
    }
}
