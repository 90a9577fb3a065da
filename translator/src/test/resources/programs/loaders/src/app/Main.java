package app;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Class loaders, modules, packages, resources and services. */
public class Main {
    public interface Greeter {
        String greet();
    }

    public static class Polite implements Greeter {
        public String greet() {
            return "good day";
        }
    }

    public static class Curt implements Greeter {
        public String greet() {
            return "hi";
        }
    }

    public static class Failing implements Runnable {
        public Failing() {
            throw new IllegalStateException("cannot start");
        }

        public void run() {}
    }

    static class Recording extends ClassLoader {
        final List<String> asked = new ArrayList<>();

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            asked.add(name);
            return name.equals("no.Such") ? super.findClass(name) : Curt.class;
        }
    }

    record Colliding(int number) implements Comparable<Colliding> {
        static int comparisons;

        @Override
        public int hashCode() {
            return 0;
        }

        @Override
        public int compareTo(Colliding other) {
            comparisons++;
            return Integer.compare(number, other.number);
        }
    }

    public static void main(String[] arguments) throws Exception {
        loaders();
        modules();
        resources();
        services();
        Map<Colliding, Integer> tree = new HashMap<>();
        for (int i = 0; i < 100; i++) {
            tree.put(new Colliding(i * 37 % 100), i);
        }
        print(Colliding.comparisons, tree.values().iterator().next());
        print(tree.put(null, -1), tree.get(null), tree.remove(null), tree.size());
    }

    static void loaders() throws Exception {
        ClassLoader own = Main.class.getClassLoader();
        print(own.getName(), own.getParent().getName(), own.getParent().getParent(), String.class.getClassLoader());
        print(own == ClassLoader.getSystemClassLoader(), own == Thread.currentThread().getContextClassLoader());
        print(Main[].class.getClassLoader() == own, int.class.getClassLoader(), own.loadClass("java.util.HashMap"));
        Recording custom = new Recording();
        Thread.currentThread().setContextClassLoader(custom);
        Thread child = new Thread(() -> print(Thread.currentThread().getContextClassLoader() == custom));
        child.start();
        child.join();
        for (ClassLoader loader : new ClassLoader[] {own, own.getParent(), null, custom}) {
            try {
                print(Class.forName("app.Main$Polite", false, loader));
                print(Class.forName("no.Such", false, loader));
            } catch (ClassNotFoundException e) {
                print(e.getMessage().replace('/', '.'));
            }
        }
        print(custom.loadClass("an.Alias"), custom.asked, text(custom.getResourceAsStream("top.txt")));
    }

    static void modules() {
        Module own = Main.class.getModule();
        Module base = String.class.getModule();
        print(own.isNamed(), own.getName(), own.getLayer(), own.getDescriptor(), own.isOpen("app"), own.canRead(base));
        print(base, base == int[].class.getModule(), java.sql.Wrapper.class.getModule(), base.canRead(own));
        print(base.isExported("java.lang"), base.isOpen("java.lang", own), base.isExported("jdk.internal.misc", own));
        Package app = Main.class.getPackage();
        print(app, app == Polite.class.getPackage(), app.getImplementationVersion(), List.class.getPackage());
        print(own.getClassLoader().getDefinedPackage("app") == app, own.getClassLoader().getDefinedPackage("java.io"));
    }

    static void resources() throws IOException {
        ClassLoader loader = Main.class.getClassLoader();
        for (String name : List.of("/top.txt", "top.txt", "data/two words.txt", "empty.txt", "data/../empty.txt")) {
            URL url = Main.class.getResource(name);
            print(name, text(Main.class.getResourceAsStream(name)), url == null ? null : text(url.openStream()));
        }
        print(loader.getResource("/top.txt"), String.class.getResource("/top.txt"), loader.getResource("app/da"));
        print(loader.getResource("app/data") != null, Main.class.getResource("Main.class") != null);
        print(text(ClassLoader.getSystemResourceAsStream("top.txt")), loader.getParent().getResource("top.txt"));
        URL words = loader.getResource("app/data/two words.txt");
        print(words.getPath().endsWith("/app/data/two%20words.txt"), words.openConnection().getContentLength());
        print(text(new URL(words, "../../top.txt").openStream()), words.equals(Main.class.getResource("data/two words.txt")));
        for (URL copy : Collections.list(loader.getResources("top.txt"))) {
            print(text(copy.openStream()));
        }
    }

    static void services() {
        for (Greeter greeter : ServiceLoader.load(Greeter.class)) {
            print(greeter.greet());
        }
        ClassLoader own = Main.class.getClassLoader();
        print(ServiceLoader.load(Greeter.class, own).stream().map(ServiceLoader.Provider::type).toList());
        print(ServiceLoader.loadInstalled(Greeter.class).findFirst());
        Iterator<Runnable> broken = ServiceLoader.load(Runnable.class, own).iterator();
        for (int i = 0; i < 3; i++) {
            try {
                broken.next();
            } catch (ServiceConfigurationError e) {
                print(e.getMessage(), e.getCause());
            }
        }
        print(broken.hasNext());
    }

    static String text(InputStream in) throws IOException {
        return in == null ? null : Arrays.toString(in.readAllBytes());
    }

    static void print(Object... values) {
        System.out.println(Arrays.toString(values));
    }
}
