package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Classes that reflection reaches though no literal or whole name stands for them. */
class IndirectTargetsTest {
    @TempDir
    Path folder;

    @Test
    void loadingAClassByItsOwnNameInitializesIt() {
        Snippet.check(folder, "class Eager { static { Main.print(\"eager\"); } static void dead() { } }", """
                for (Class<?> type : List.of(Eager.class)) Class.forName(type.getName());""");
    }

    @Test
    void aStoredNameCanBeThatOfAnInstancesClass() {
        Snippet.check(folder, """
                class Job { void work() { Main.print("work"); } }
                class Helper { static void used() { } static void dead() { } }""", """
                Helper.used();
                Object job = new Job();
                List<String> names = List.of(job.getClass().getName());
                for (Method method : Class.forName(names.get(0)).getDeclaredMethods()) method.invoke(job);""");
    }

    @Test
    void aNameIsMadeFromAnotherClasss() {
        Snippet.check(folder, """
                class UserModel { static class Codec { } }
                class UserView { void dead() { } }
                class UserForm { }""", """
                for (Object model : List.of(new UserModel())) {
                    String name = model.getClass().getName();
                    print(Class.forName(name.replace("Model", "View")));
                    print(Class.forName(name.replaceAll("Model$", "Form")));
                    print(Class.forName(name + "$" + List.of("Codec").get(0)));
                }""");
    }

    @Test
    void aPackageThatIsNamedApartHoldsWhatAnUnknownNameLoads() {
        ProgramToCull program = new ProgramToCull(folder)
                .compile(
                        "package shop.audio; class Wave { }",
                        "package shop.video; class Film { }",
                        "package shop.other; class Unnamed { }");
        program.write("classes/app.properties", "search=shop.video\n".getBytes(UTF_8));
        Snippet.compile(folder, "", """
                String[] words = {"shop.audio.", "Wave", "Film"};
                print(Class.forName(words[0] + words[1]));
                print(Class.forName(hidden("oediv.pohs") + "." + words[2]));""").cull().assertPrintsSameAsOriginal().assertRemoved("shop.other.Unnamed");
    }

    @Test
    void codeFindsItsOwnClass() {
        Snippet.check(folder, """
                class Runner {
                    static void run(List<Class<?>> types) throws Exception {
                        for (Method method : types.get(0).getDeclaredMethods()) {
                            if (method.getName().startsWith("test")) method.invoke(null);
                        }
                    }
                    static void dead() { }
                }
                class ByLookup {
                    static void go() throws Exception { Runner.run(List.of(MethodHandles.lookup().lookupClass())); }
                    static void test() { Main.print("lookup"); }
                }
                class ByEnclosing {
                    static void go() throws Exception { Runner.run(List.of(new Object() { }.getClass().getEnclosingClass())); }
                    static void test() { Main.print("enclosing"); }
                }""", "ByLookup.go(); ByEnclosing.go();");
    }

    @Test
    void aLookUpObjectCarriesItsClass() {
        for (String lookup : new String[] {
            "Stemmer.OWN",
            "Stemmer.own()",
            "List.of(Stemmer.OWN).get(0)",
            "MethodHandles.lookup().in(Stemmer.class)",
            "MethodHandles.privateLookupIn(Stemmer.class, MethodHandles.lookup())"
        }) {
            for (String use : new String[] {"Finder.with(%s)", "Finder.in(%s.lookupClass())"}) {
                Snippet.check(folder, """
                        class Finder {
                            static void with(MethodHandles.Lookup lookup) throws Exception { in(lookup.lookupClass()); }
                            static void in(Class<?> type) throws Exception {
                                type.getDeclaredMethod(Main.hidden("mets")).invoke(null);
                            }
                            static void dead() { }
                        }
                        class Stemmer {
                            static final MethodHandles.Lookup OWN = MethodHandles.lookup();
                            static MethodHandles.Lookup own() { return MethodHandles.lookup(); }
                            static void stem() { Main.print("found"); }
                        }""", use.formatted(lookup) + ";");
            }
        }
    }

    @Test
    void codeFindsItsCallersClass() {
        for (String caller : new String[] {
            "Class.forName(new Throwable().getStackTrace()[1].getClassName())",
            "StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass()"
        }) {
            Snippet.check(folder, """
                    class Runner {
                        static void run() throws Exception {
                            for (Method method : %s.getDeclaredMethods()) {
                                if (method.getName().startsWith("test")) method.invoke(null);
                            }
                        }
                    }
                    class Suite { static void go() throws Exception { Runner.run(); } static void test() { Main.print(1); } }
                    class Unused { static void dead() { } }""".formatted(caller), "Suite.go();");
        }
    }

    @Test
    void aMethodsSignatureLeadsToItsTypes() {
        Snippet.check(folder, """
                class Api { void place(Order order) { } }
                class Order { static Order parse() { Main.print("parsed"); return null; } }
                class Unused { void dead() { } }""", """
                Class<?> parameter = Api.class.getDeclaredMethods()[0].getParameterTypes()[0];
                for (Method method : parameter.getDeclaredMethods()) method.invoke(null);""");
    }

    @Test
    void aLambdaIsCalledThroughItsClass() {
        Snippet.check(folder, "interface Task { void perform(); } class Unused { void dead() { } }", """
                class Local {
                    static void call(Task task) throws Exception {
                        Method method = task.getClass().getMethod("perform");
                        method.setAccessible(true);
                        method.invoke(task);
                    }
                }
                Local.call(() -> print("performed"));""");
    }

    @Test
    void aMethodThatIsNamedLikeOneOfClassMayLookIntoItsArgument() {
        Snippet.check(folder, """
                class Audio { static void start() { Main.print("started"); } }
                class Modules {
                    static List<Class<?>> all = new ArrayList<>();
                    static void getModule(Class<?> type) { all.add(type); }
                    static void dead() { }
                }""", """
                Modules.getModule(Audio.class);
                Modules.all.get(0).getDeclaredMethods()[0].invoke(null);""");
    }

    @Test
    void aNamedClassIsMadeBeforeItFailsTheCast() {
        Snippet.check(folder, "class Stranger { Stranger() { Main.print(\"made\"); } void dead() { } }", """
                for (String name : List.of("Stranger")) {
                    try { ((Runnable) Class.forName(name).newInstance()).run(); }
                    catch (ClassCastException e) { print("no job"); }
                }
                try { ((Runnable) Class.forName("Stranger").newInstance()).run(); }
                catch (ClassCastException e) { print("no job"); }""");
    }

    @Test
    void aStreamInAResourceNamesItsClasses() {
        ProgramToCull program = Snippet.compile(folder, """
                class Saved implements Serializable { public String toString() { return "saved"; } void dead() { } }""", """
                new ObjectInputStream(System.in).readObject();""");
        program.write("classes/state.ser", "\0\5sr\0\5Saved\1\2".getBytes(UTF_8));
        Culled culled = program.cull().assertLive("Saved.toString()");
        Jvm.assertDeadMethodsAreGone(culled.analysis());
    }

    @Test
    void theJdkMakesAPlugInFromTheNameOfALiteral() {
        Snippet.check(folder, """
                class Plugs {
                    public static class Sum extends java.security.MessageDigestSpi {
                        protected void engineUpdate(byte input) { }
                        protected void engineUpdate(byte[] input, int offset, int length) { }
                        protected byte[] engineDigest() { return new byte[3]; }
                        protected void engineReset() { }
                        void dead() { }
                    }
                }""", """
                java.security.Provider provider = new java.security.Provider("p", "1", "") { };
                provider.put("MessageDigest.SUM", Plugs.Sum.class.getName());
                print(java.security.MessageDigest.getInstance("SUM", provider).digest().length);""");
    }

    @Test
    void beansAreFoundByConvention() {
        Snippet.check(folder, """
                class Beans {
                    public static class Lamp { }
                    public static class LampBeanInfo extends java.beans.SimpleBeanInfo {
                        public int getDefaultPropertyIndex() { Main.print("info"); return -1; }
                    }
                    public static class LampEditor extends java.beans.PropertyEditorSupport { void dead() { } }
                    public static class Bell { public void ring() { Main.print("ring"); } }
                }""", """
                java.beans.Introspector.getBeanInfo(Beans.Lamp.class);
                print(java.beans.PropertyEditorManager.findEditor(Beans.Lamp.class).getClass());
                new java.beans.Statement(new Beans.Bell(), "ring", null).execute();""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"shop.\" + word + \"Command\"",
                "String.format(List.of(\"shop.%sCommand\").get(0), word)",
                "java.text.MessageFormat.format(\"shop.{0}Command\", word)",
                "new StringBuilder(\"shop.B\").append(hidden(\"dnammoCyu\")).toString()",
                "String.join(\".\", \"shop\", \"BuyCommand\")",
                "shop.Buy.class.getName() + \"Command\""
            })
    void aNameIsPutTogetherAndThenStored(String name) {
        new ProgramToCull(folder).compile("""
                package shop;
                public class Buy { }
                class BuyCommand { }
                class Other { }""");
        Snippet.compile(folder, "", """
                String word = hidden("yuB");
                print(Class.forName(List.of(%s).get(0)));""".formatted(name))
                .cull()
                .assertPrintsSameAsOriginal()
                .assertRemoved("shop.Other");
    }

    @Test
    void aProxyPassesAnInheritedMethodOnToAnotherImplementation() {
        Snippet.check(folder, """
                interface Source { int size(); void dead(); }
                interface Cached extends Source { }
                class Real implements Source { public int size() { return 1; } public void dead() { } }""", """
                Cached cached = (Cached) Proxy.newProxyInstance(Cached.class.getClassLoader(), new Class<?>[] {Cached.class},
                        (proxy, method, arguments) -> { method.setAccessible(true); return method.invoke(new Real()); });
                print(cached.size());""");
    }

    @Test
    void anMxBeansDataNests() {
        Snippet.check(folder, """
                class Managed {
                    public interface PoolMXBean { Usage getUsage(); }
                    public static class Usage { public Peak getPeak() { return new Peak(); } }
                    public static class Peak { public int getSize() { return 5; } void dead() { } }
                    static class Pool implements PoolMXBean { public Usage getUsage() { return new Usage(); } }
                }""", """
                var server = javax.management.MBeanServerFactory.newMBeanServer();
                var name = new javax.management.ObjectName("a:b=c");
                server.registerMBean(new Managed.Pool(), name);
                print(server.getAttribute(name, "Usage"));""");
    }

    @Test
    void aForkJoinPoolMakesAnExceptionAnew() {
        Snippet.check(folder, """
                class Faults {
                    public static class Fault extends RuntimeException {
                        public Fault(String message) { super(message); }
                        public Fault(Throwable cause) { super("again", cause); }
                        void dead() { }
                    }
                }""", """
                var task = java.util.concurrent.ForkJoinTask.adapt((Runnable) () -> { throw new Faults.Fault("first"); });
                Thread worker = new Thread(task::quietlyInvoke);
                worker.start();
                worker.join();
                print(task.getException().getMessage());""");
    }

    @Test
    void descriptorsAndLoggingFilesNameClasses() {
        ProgramToCull program = Snippet.compile(folder, """
                class Described { static void run() { } }
                class Printer extends java.util.logging.ConsoleHandler { }""", """
                System.setProperty("java.util.logging.config.file", args[0]);
                print("run");
                java.lang.constant.ClassDesc.ofDescriptor("LDescribed;").resolveConstantDesc(MethodHandles.lookup());""");
        program.write("classes/log.properties", "handlers=Printer".getBytes(UTF_8));
        program.cull().assertLive("Described.run()", "Printer.<init>()");
    }

    @Test
    void aNumberedClassIsLoadedInAClosedWorld() {
        new ProgramToCull(folder)
                .compile("""
                public class Main {
                    public static class Level1 { public String toString() { return "one"; } }
                    public static class Other { }
                    public static void main(String[] args) throws Exception {
                        String[] names = {"Main$Level" + (args.length + 1)};
                        System.out.println(Class.forName(names[0]).newInstance());
                    }
                }""")
                .cullClosedWorld()
                .assertLive("Main$Level1.toString()")
                .assertRemoved("Main$Other");
    }

    @Test
    void aClassFileIsReadAsAResource() {
        new ProgramToCull(folder).compile("""
                package shop;
                public class Reader { public static Object read() { return Reader.class.getResource("Near.class"); } }
                class Near { }
                class Far { }
                class Other { }""");
        Snippet.compile(folder, "", "shop.Reader.read(); Main.class.getResource(\"/shop/Far.class\");")
                .cull()
                .assertKept("shop.Near", "shop.Far")
                .assertRemoved("shop.Other");
    }

    @Test
    void aPropertyNamesThePackagesOfUrlHandlers() {
        new ProgramToCull(folder).compile("""
                package protocols.memory;
                public class Handler extends java.net.URLStreamHandler {
                    protected java.net.URLConnection openConnection(java.net.URL url) { return null; }
                }""");
        Snippet.compile(folder, "", "System.setProperty(\"java.protocol.handler.pkgs\", \"protocols\");")
                .cull()
                .assertLive("protocols.memory.Handler.<init>()");
    }

    @Test
    void kotlinListsSealedSubclassesInItsMetadata() {
        new ProgramToCull(folder).compile("""
                package kotlin;
                @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                public @interface Metadata { String[] d2(); }""", """
                package kotlin.reflect;
                public interface KClass { default void getSealedSubclasses() { } }""");
        Snippet.compile(
                        folder,
                        """
                @kotlin.Metadata(d2 = {"LFruit;", "LApple;", "LBasket;"}) interface Fruit { }
                class Apple implements Fruit { }
                class Basket { }""",
                        "print(Fruit.class); ((kotlin.reflect.KClass) new kotlin.reflect.KClass() { }).getSealedSubclasses();")
                .cull()
                .assertKept("Apple")
                .assertRemoved("Basket");
    }
}
