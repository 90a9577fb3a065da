package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import java.io.ObjectStreamClass;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** What the JDK itself reaches by reflection on the program's behalf. */
class JdkReflectionTest {
    @TempDir
    Path folder;

    @Test
    void enumsAreListedFromAClassOrAConstant() {
        Snippet.check(folder, """
                enum ByClass { A, B; void dead() { } }
                enum ByConstant { C { }, D }
                enum ByField { E }
                class Holder { ByField field; }""", """
                print(EnumSet.allOf(ByClass.class));
                print(EnumSet.complementOf(EnumSet.of(ByConstant.C)));
                print(Arrays.toString(Holder.class.getDeclaredField("field").getType().getEnumConstants()));""");
    }

    @Test
    void listedAnnotationsKeepTheirTypesValuesAndDefaults() {
        Snippet.check(folder, """
                enum Level { LOW, HIGH; void dead() { } }
                class Fallback { }
                @Retention(RetentionPolicy.RUNTIME) @interface Inner { Level[] value() default Level.HIGH; }
                @Retention(RetentionPolicy.RUNTIME) @interface Outer { Inner[] value(); }
                @Retention(RetentionPolicy.RUNTIME) @interface Typed { Class<?>[] value() default {Fallback[].class, int.class}; }
                @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.TYPE_USE) @interface OnType { }
                @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.RECORD_COMPONENT) @interface OnComponent { }
                record Pair(@OnComponent int left) { }
                @Outer(@Inner) class Subject { static void run(int first, @Typed List<@OnType String> second) { } }""", """
                print(Arrays.toString(Subject.class.getAnnotations()));
                Method run = Subject.class.getDeclaredMethod("run", int.class, List.class);
                print(Arrays.deepToString(run.getParameterAnnotations()));
                print(run.getAnnotatedParameterTypes()[1]);
                print(Arrays.toString(Pair.class.getRecordComponents()[0].getAnnotations()));""");
    }

    @Test
    void anAnnotationThatNothingAsksForGoes() {
        Snippet.check(folder, """
                @Retention(RetentionPolicy.RUNTIME) @interface Wanted { int size() default 2; }
                @Retention(RetentionPolicy.RUNTIME) @interface Unwanted { int deadSize() default 2; }
                @Wanted @Unwanted class Subject { }""", "print(Subject.class.getAnnotation(Wanted.class));");
    }

    @Test
    void aPackagesAnnotationsStay() {
        new ProgramToCull(folder)
                .compile("package shop;\npublic class Cart { }", """
                        public class Main {
                            public static void main(String[] args) {
                                java.lang.reflect.AnnotatedElement element = shop.Cart.class.getPackage();
                                System.out.println(element.getAnnotations().length);
                            }
                        }""")
                .addClass("shop/package-info", annotatedPackage())
                .cull()
                .assertPrintsSameAsOriginal()
                .assertKept("shop.package-info");
    }

    private static byte[] annotatedPackage() {
        var writer = new ClassWriter(0);
        int access = Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT;
        writer.visit(Opcodes.V17, access, "shop/package-info", null, "java/lang/Object", null);
        writer.visitAnnotation("Ljava/lang/Deprecated;", true).visitEnd();
        return writer.toByteArray();
    }

    @Test
    void aProxyRunsDefaultMethodsWhereverItsInterfacesComeFrom() {
        Snippet.check(folder, """
                interface Greeter { default String greet() { return "hello"; } default void deadWave() { } }""", """
                Class<?>[] interfaces = List.of(Greeter.class).toArray(new Class<?>[0]);
                Object proxy = Proxy.newProxyInstance(Main.class.getClassLoader(), interfaces, (self, method, arguments) ->
                        MethodHandles.privateLookupIn(Greeter.class, MethodHandles.lookup())
                                .unreflectSpecial(method, Greeter.class).invoke(self));
                print(((Greeter) proxy).greet());""");
    }

    @Test
    void recordsAndNestedClassesAreListedWhole() {
        Snippet.check(folder, """
                record Point(int x, int y) { void dead() { } }
                sealed interface Shape { }
                final class Circle implements Shape { }
                class Outer { static class Inner { } static void method() { class Local { } } }""", """
                for (RecordComponent component : Point.class.getRecordComponents()) {
                    print(component.getAccessor().invoke(new Point(1, 2)));
                }
                print(Arrays.toString(Shape.class.getPermittedSubclasses()));
                print(Arrays.toString(Outer.class.getDeclaredClasses()));
                print(Class.forName("Outer$1Local").getEnclosingMethod());""");
    }

    @Test
    void aBundleKeepsItsLocales() {
        String bundle = "public class %s extends java.util.ListResourceBundle {"
                + " protected Object[][] getContents() { return new Object[][] {{\"key\", \"%s\"}}; } }";
        Snippet.compile(folder, "", "print(ResourceBundle.getBundle(\"Texts\", Locale.FRANCE).getString(\"key\"));")
                .compile(
                        bundle.formatted("Texts", "en"),
                        bundle.formatted("Texts_fr", "fr"),
                        bundle.formatted("Other", ""))
                .cull()
                .assertPrintsSameAsOriginal()
                .assertRemoved("Other");
    }

    @Test
    void beansAndManagementInterfacesAreCalled() {
        new ProgramToCull(folder)
                .compile(
                        "public interface CounterMBean { int getCount(); }",
                        "public class Counter implements CounterMBean { public int getCount() { return 3; }"
                                + " public void dead() { } }",
                        "public class Bean { public String getName() { return \"bean\"; } }",
                        """
                        import javax.management.*;
                        public class Main {
                            public static void main(String[] args) throws Exception {
                                MBeanServer server = MBeanServerFactory.newMBeanServer();
                                ObjectName name = new ObjectName("app:type=Counter");
                                server.registerMBean(new Counter(), name);
                                System.out.println(server.getAttribute(name, "Count"));
                                System.out.println(java.beans.Introspector.getBeanInfo(Bean.class, Object.class)
                                        .getPropertyDescriptors()[0].getReadMethod().invoke(new Bean()));
                            }
                        }""")
                .cull()
                .assertPrintsSameAsOriginal()
                .assertRemoved("Counter.dead()");
    }

    @Test
    void aCulledClassKeepsItsDefaultSerialVersion() throws ClassNotFoundException {
        Culled culled = Snippet.check(folder, """
                class Plain implements Serializable {
                    public static int count = 1;
                    int size;
                    Plain() { }
                    Plain(int size) { }
                    public void dead() { }
                    protected static class Nested extends Exception { void dead() { } }
                }
                class Uninitialized implements Serializable { static { Thread.yield(); } }
                class Constants implements Serializable { static int unused; }
                class Computed implements Serializable { static final long serialVersionUID = "a".hashCode(); }
                class Misdeclared implements Serializable { static long serialVersionUID = 1; void unused() { } }""", """
                new Constants();
                print(new Plain().size + " " + List.of(Plain.Nested.class, Uninitialized.class, Computed.class, Misdeclared.class));""");
        for (String name : List.of("Plain", "Plain$Nested", "Uninitialized", "Constants", "Computed", "Misdeclared")) {
            assertThat(serialVersion(culled.culledClasses(), name))
                    .as(name)
                    .isEqualTo(serialVersion(culled.originalClasses(), name));
        }
    }

    private static long serialVersion(Map<String, byte[]> classes, String name) throws ClassNotFoundException {
        return ObjectStreamClass.lookup(Culled.loader(classes).loadClass(name)).getSerialVersionUID();
    }

    @Test
    void aReaderReadsWhatOnlyTheOriginalCouldWrite() {
        String file = "\"" + folder.resolve("zoo.ser").toString().replace("\\", "\\\\") + "\"";
        ProgramToCull program = Snippet.compile(folder, """
                class Being { String origin; Being() { origin = "read"; } Being(int age) { } }
                abstract class Animal extends Being implements Serializable { Animal() { super(1); } abstract String sound(); }
                enum Size { BIG }
                record Collar(Size size) implements Serializable { }
                class Dog extends Animal {
                    Collar collar = new Collar(Size.BIG);
                    transient String mood;
                    String sound() { return origin + " " + mood + " " + collar; }
                    public void deadFetch() { }
                    private void readObject(ObjectInputStream in) throws Exception { in.defaultReadObject(); mood = "glad"; }
                }
                class Writer {
                    public static void main(String[] args) throws Exception {
                        try (var out = new ObjectOutputStream(new FileOutputStream(%s))) { out.writeObject(new Dog()); }
                    }
                }""".formatted(file), """
                try (var in = new ObjectInputStream(new FileInputStream(%s))) { print(((Animal) in.readObject()).sound()); }
                """.formatted(file));
        Culled writer = program.cull(builder -> builder.mainClass("Writer"));
        writer.run(writer.originalClasses());
        program.cull().assertPrintsSameAsOriginal().assertRemoved("Dog.deadFetch()", "Writer");
    }

    @Test
    void hooksGoWhenNothingIsSerialized() {
        Snippet.check(folder, """
                class Value implements Serializable { Object readResolve() { return dead(); } Object dead() { return 1; } }
                """, "print(new Value() != null);");
    }

    @Test
    void jniCodeKeepsWhatItsStringsName() {
        Culled culled = Snippet.compile(folder, """
                class Bridge_1 {
                    static int calls;
                    static native void start(Listener listener);
                    static native void implemented();
                    static native void deadNative();
                }
                interface Listener { void onEvent(); void deadEvent(); }
                class Printer implements Listener { public void onEvent() { } public void deadEvent() { } }
                class Result { Result(int code) { } static void log() { } void dead() { } }
                class Failure extends Exception { Failure(String message) { } }""", "Bridge_1.start(new Printer());")
                .addNative("""
                        void Java_Bridge_11_implemented(JNIEnv *env, jclass owner) {}
                        void Java_Bridge_11_start(JNIEnv *env, jclass owner, jobject listener) {
                            char quote = '"'; jclass result = (*env)->FindClass(env, "Result");
                            (*env)->GetMethodID(env, result, "<init>", "(I)V");
                            (*env)->GetStaticMethodID(env, result, "log", "()V");
                            (*env)->GetMethodID(env, (*env)->GetObjectClass(env, listener), "onEvent", "()V");
                            (*env)->GetStaticFieldID(env, owner, "calls", "I");
                            (*env)->ThrowNew(env, (*env)->FindClass(env, "Failure"), "failed");
                        }""")
                .cull()
                .assertKept("Bridge_1.implemented()", "Bridge_1.calls")
                .assertLive(
                        "Result.<init>(int)", "Result.log()", "Printer.onEvent()", "Failure.<init>(java.lang.String)");
        Jvm.assertDeadMethodsAreGone(culled.analysis());
    }

    @Test
    void aLoadedLibraryMayRegisterEveryNativeMethod() {
        Snippet.compile(
                        folder,
                        "class Codec { native void uncalled(); }",
                        "System.loadLibrary(\"codec\"); new Codec();")
                .cull()
                .assertKept("Codec.uncalled()");
    }

    @Test
    void aNativeLibraryAmongTheResourcesKeepsWhatItsStringsName() {
        ProgramToCull program = Snippet.compile(folder, """
                class Codec { static native void run(); static void progress() { } static void dead() { } }
                class Result { Result(int code) { } }""", "Codec.run();");
        assertThat(program.cull().analysis().unresolvedReflection())
                .extracting(site -> site.method().toString())
                .containsExactly("Codec.run()");
        program.write("classes/linux/libcodec.so", "\177ELF\1\0Result\0<init>\0progress\0".getBytes(UTF_8));
        program.cull().assertLive("Codec.progress()", "Result.<init>(int)").assertRemoved("Codec.dead()");
    }

    @Test
    void jniCodeNamesAClassInParts() {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                package com.shop;
                class Till { static void open() { } static class Drawer { static void open() { } } }
                class Scale { static void open() { } }""");
        Snippet.compile(folder, "", "");
        program.addNative("""
                #define PACKAGE "com/shop/"
                void start(JNIEnv *env) { find(env, PACKAGE "Till", "open"); find(env, PACKAGE "Till" "$Drawer", "open"); }""")
                .cull()
                .assertLive("com.shop.Till.open()", "com.shop.Till$Drawer.open()")
                .assertRemoved("com.shop.Scale");
    }
}
