package app;

import static app.Main.print;
import static app.Main.sorted;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;

/** Generics, nesting, records and annotations. */
class Types {
    enum Level {
        LOW,
        HIGH
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Config {
        String name() default "none é\0";

        long big() default 1L << 40;

        double[] weights() default {0.5, -1};

        Level level() default Level.LOW;

        Class<?> type() default void.class;

        Tag tag() default @Tag('t');
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Repeatable(Tags.class)
    @interface Tag {
        char value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tags {
        Tag[] value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE_USE)
    @interface Checked {}

    @Config(name = "box", level = Level.HIGH, type = Map.Entry[].class)
    static class Box<T extends Comparable<T>> {
        @Tag('a')
        @Tag('b')
        Map<String, ? extends List<T[]>> contents;

        @Deprecated(since = "2")
        <E extends Exception> @Checked List<T> take(int first, @Tag('p') T second) throws E {
            return null;
        }
    }

    static class Texts extends Box<String> implements Cloneable, Iterable<int[]> {
        public java.util.Iterator<int[]> iterator() {
            return null;
        }
    }

    sealed interface Figure permits Point, Dot {}

    record Point(@Tag('x') int x, List<Level> levels) implements Figure {}

    record Dot() implements Figure {}

    static void run() throws Exception {
        print(Texts.class.getGenericSuperclass(), Texts.class.getGenericInterfaces(), int[].class.getInterfaces());
        print(Box.class.toGenericString(), Box.class.getDeclaredField("contents").getGenericType());
        Method take = Box.class.getDeclaredMethod("take", int.class, Comparable.class);
        print(take.toGenericString(), take.getParameters(), take.getParameterAnnotations(), take.getAnnotatedReturnType());
        print(take.getAnnotation(Deprecated.class).since(), Config.class.getAnnotation(Retention.class));
        Config config = Texts.class.getAnnotation(Config.class);
        print(config.name().length(), config.big(), config.weights(), config.level(), config.type(), config.tag());
        print(config.annotationType(), config.equals(Box.class.getAnnotations()[0]), config.tag().hashCode());
        print(Box.class.getDeclaredField("contents").getAnnotationsByType(Tag.class), Config.class.getMethod("big").getDefaultValue());
        print(config instanceof Tag, config.equals(config.tag()), Texts.class.getDeclaredAnnotations());

        Object anonymous = new Object() {};
        class Local {}
        print(anonymous.getClass().getEnclosingMethod(), Local.class.getEnclosingClass(), Local.class.getDeclaringClass());
        print(Box.class.getDeclaringClass(), Box.class.isMemberClass(), Box.class.getNestHost(), Box.class.isNestmateOf(Level.class));
        print(sorted(Types.class.getDeclaredClasses()), Box.class.getNestMembers().length);
        print(Figure.class.isSealed(), Figure.class.getPermittedSubclasses(), Point.class.isRecord(), Box.class.isRecord());
        for (RecordComponent component : Point.class.getRecordComponents()) {
            Object value = component.getAccessor().invoke(new Point(4, List.of(Level.LOW)));
            print(component, component.getGenericType(), component.getAnnotations(), value);
        }
    }
}
