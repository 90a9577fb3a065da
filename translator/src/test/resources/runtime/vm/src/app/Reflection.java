package app;

import java.lang.reflect.Array;

class Reflection {
    interface Shape {}

    enum Suit {
        CLUBS,
        HEARTS {}
    }

    public static class Square implements Shape, Cloneable {
        String name = "square";
        long side = 3;
        byte corners = 4;

        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    static class Unique {
        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    static void classes() throws Exception {
        class Local {}
        Class<?>[] types = {
            Object.class, Shape.class, Square.class, Suit.class, Suit.HEARTS.getClass(), Local.class,
            new Shape() {}.getClass(), int.class, int[].class, int[][].class, Shape[].class, Square[][].class,
            Object[].class, Cloneable.class, Array.newInstance(Unique.class, 1).getClass(),
            Array.newInstance(long.class, new int[] {1, 0, 2}).getClass()
        };
        for (Class<?> type : types) {
            StringBuilder line = new StringBuilder(type + " " + type.getSimpleName() + " " + type.getCanonicalName());
            line.append(" " + type.getSuperclass() + " " + type.getComponentType() + " ");
            for (boolean is : new boolean[] {
                type.isArray(), type.isInterface(), type.isEnum(), type.isPrimitive(), type.isAnonymousClass(),
                type.isLocalClass(), type.isInstance(new Square()), type.isInstance(new Square[0]), type.isInstance(null)
            }) {
                line.append(is ? 'y' : 'n');
            }
            for (Class<?> other : types) {
                line.append(type.isAssignableFrom(other) ? '1' : '0');
            }
            System.out.println(line);
        }
        System.out.println(((Square) Class.forName("app.Reflection$Square").newInstance()).name);
        System.out.println(Class.forName("[[I") == int[][].class);
        System.out.println(Class.forName("[Lapp.Reflection$Shape;") == Array.newInstance(Shape.class, 0).getClass());
        for (String name : new String[] {"app.Nothing", "", "[", "[X", "[L;", "int"}) {
            Main.attempt("forName " + name, () -> Class.forName(name));
        }
        Main.attempt("interface", () -> Shape.class.newInstance());
        Main.attempt("cast", () -> Shape.class.cast("text"));
        Main.attempt("negative", () -> Array.newInstance(int.class, new int[] {0, -1}));
        System.out.println(Suit.valueOf("HEARTS").getDeclaringClass() + " " + Enum.valueOf(Suit.class, "CLUBS"));
        Main.attempt("constant", () -> Suit.valueOf("SPADES"));
        Object plain = new Object();
        int hash = plain.hashCode();
        System.gc();
        System.out.println(hash == System.identityHashCode(plain) && plain.toString().endsWith(Integer.toHexString(hash)));
    }

    static void copies() throws Exception {
        Square copy = (Square) new Square().copy();
        System.out.println(copy.name + " " + copy.side + " " + copy.corners);
        Main.attempt("not cloneable", () -> new Unique().copy());
        for (int count = 0; count < 6; count++) {
            for (int shift = -2; shift <= 2; shift++) {
                String[] letters = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
                char[] chars = "abcdefghi".toCharArray();
                System.arraycopy(letters, 2, letters, 2 + shift, count);
                System.arraycopy(chars, 2, chars, 2 + shift, count);
                StringBuilder line = new StringBuilder();
                for (String letter : letters) {
                    line.append(letter);
                }
                System.out.println(line + " " + new String(chars));
            }
        }
        String[] partly = new String[3];
        Main.attempt("mixed", () -> System.arraycopy(new Object[] {"fits", 1, "late"}, 0, partly, 0, 3));
        System.out.println(partly[0] + " " + partly[1] + " " + partly[2]);
        Object[] things = {null, "text", new int[2], new long[2], new String[2], new Object[2]};
        for (Object from : things) {
            for (Object to : things) {
                Main.attempt("kinds", () -> System.arraycopy(from, 0, to, 0, 1));
            }
        }
        int[] ends = {Integer.MIN_VALUE, -1, 0, 2, 3, Integer.MAX_VALUE};
        for (int start : ends) {
            for (int count : ends) {
                Main.attempt("from", () -> System.arraycopy(new int[2], start, new int[9], 0, count));
                Main.attempt("to", () -> System.arraycopy(new Object[9], 0, new Object[2], start, count));
            }
        }
    }
}
