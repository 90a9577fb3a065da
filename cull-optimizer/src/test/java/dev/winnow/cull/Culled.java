package dev.winnow.cull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.trim.ClassTrimmer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A cull's result, with assertions on what it kept and on how it runs. Items are named as they print themselves. */
public record Culled(Analysis analysis) {
    public Item item(String name) {
        List<Item> items = new ArrayList<>();
        for (ClassInfo type : analysis.graph().inputClasses()) {
            items.add(type);
            items.addAll(type.methods());
            items.addAll(type.fields());
        }
        return items.stream()
                .filter(item -> item.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("the program has no " + name));
    }

    public Culled assertKept(String... names) {
        assertThat(names).allMatch(name -> analysis.reachability().isKept(item(name)), "is kept");
        return this;
    }

    public Culled assertLive(String... names) {
        assertThat(names).allMatch(name -> analysis.reachability().isLive((MethodInfo) item(name)), "is live");
        return this;
    }

    public Culled assertRemoved(String... names) {
        assertThat(names).allMatch(name -> !analysis.reachability().isKept(item(name)), "is removed");
        return this;
    }

    /** HotSpot verifies and runs both programs. */
    public Culled assertPrintsSameAsOriginal() {
        String original = run(originalClasses());
        assertThat(original).isNotEmpty();
        assertThat(run(culledClasses())).isEqualTo(original);
        return this;
    }

    public Map<String, byte[]> originalClasses() {
        Map<String, byte[]> classes = new TreeMap<>();
        analysis.graph()
                .inputClasses()
                .forEach(type -> classes.put(type.toString(), type.data().bytes()));
        return classes;
    }

    public Map<String, byte[]> culledClasses() {
        Map<String, byte[]> classes = new TreeMap<>();
        for (ClassInfo type : analysis.reachability().keptClasses()) {
            if (type.origin() == ClassInfo.Origin.INPUT) {
                classes.put(type.toString(), ClassTrimmer.trim(analysis.reachability(), type));
            }
        }
        return classes;
    }

    public static ClassLoader loader(Map<String, byte[]> classes) {
        return new MapLoader(classes);
    }

    /** What the main method prints. */
    public String run(Map<String, byte[]> classes) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            var main = loader(classes).loadClass(analysis.program().mainClass()).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(
                    "the program failed after printing: " + printed.toString(StandardCharsets.UTF_8), e);
        } finally {
            System.setOut(console);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }

    private static final class MapLoader extends ClassLoader {
        private final Map<String, byte[]> classes;

        MapLoader(Map<String, byte[]> classes) {
            super(ClassLoader.getPlatformClassLoader());
            this.classes = classes;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
