package dev.winnow.cull.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Target;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Each gain from tracking values, beside the cases that would show it to be wrong. */
class FoldingTest {
    private static final String DECIDED_BRANCHES = """
            interface Listener { void fire(); }
            class Rare { void use() { } }
            class Main {
                static Listener listener;
                static boolean debug;
                int mode;
                static boolean supported() { return false; }
                static void unset() { }
                static void unwritten() { }
                static void unsupported() { }
                static void notPassed() { }
                static void noInstance() { }
                static void otherCase() { }
                static String draw(boolean fancy, Object shape) {
                    if (fancy) notPassed();
                    if (shape instanceof Rare) noInstance();
                    return "drawn";
                }
                public static void main(String[] args) {
                    Listener copy = listener;
                    if (copy != null) { copy.fire(); unset(); }
                    if (debug) unwritten();
                    if (supported()) unsupported();
                    switch (new Main().mode) { case 0: System.out.println("zero"); break; default: otherCase(); }
                    System.out.println(draw(false, args));
                }
            }""";

    @TempDir
    Path folder;

    private ProgramToCull compile(String source) {
        return new ProgramToCull(folder).compile(source);
    }

    @Test
    void removesWhatOnlyADecidedBranchUses() {
        compile(DECIDED_BRANCHES)
                .cullClosedWorld()
                .assertRemoved("Main.unset()", "Main.unwritten()", "Main.unsupported()", "Listener.fire()")
                .assertRemoved("Main.notPassed()", "Main.noInstance()", "Main.otherCase()")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void foldsOnlyDirectResultsWhereTheLibraryCanReflect() {
        compile(DECIDED_BRANCHES)
                .cull()
                .assertRemoved("Main.unsupported()")
                .assertLive("Main.unset()", "Main.unwritten()", "Main.notPassed()", "Main.noInstance()")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void nativeCodeCanWriteFieldsPassArgumentsAndAllocate() {
        compile(DECIDED_BRANCHES)
                .addNative("""
                        set_static_Main_debug(t, 1);
                        ((struct obj__Main *) o)->Main_mode = 2;
                        Main_draw___boolean_java_lang_Object_R_java_lang_String(t, 1, __NEW_Rare(t));""")
                .cullClosedWorld()
                .assertLive("Main.unwritten()", "Main.otherCase()", "Main.notPassed()", "Main.noInstance()")
                .assertRemoved("Main.unset()");
    }

    @Test
    void foldsOverALibraryAmongTheInputsUnlessItCanSetFields() {
        ProgramToCull program = compile(DECIDED_BRANCHES);
        ClassWriter object = new ClassWriter(0);
        object.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC, "java/lang/Object", null, null, null);
        program.addClass("java/lang/Object", object.toByteArray());
        program.cull().assertRemoved("Main.unwritten()");
        ClassWriter field = new ClassWriter(0);
        field.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC, "java/lang/reflect/Field", null, "java/lang/Object", null);
        program.addClass("java/lang/reflect/Field", field.toByteArray()).cull().assertLive("Main.unwritten()");
    }

    @Test
    void withTheCullOffEverythingIsLiveButUncalledNatives() {
        Culled culled = compile(
                        DECIDED_BRANCHES + " class Unused { static int count; static native void undefined(); }")
                .cull(builder -> builder.target(Target.HOST).keepEverything(true))
                .assertLive("Main.unset()", "Rare.use()")
                .assertKept("Unused.count", "Unused.undefined()");
        Reachability reachability = culled.analysis().reachability();
        assertThat(reachability.isInstantiated((ClassInfo) culled.item("Rare"))).isTrue();
        assertThat(reachability.isLive((MethodInfo) culled.item("Unused.undefined()")))
                .isFalse();
    }

    @Test
    void valuesOfEveryWidthLeaveTheStackInStep() {
        compile("""
                class Main {
                    long wide; static double real; float single;
                    static void dead() { }
                    static void check(int one, long a, int two, double b, int three, float c, int large, Object some) {
                        if (one != 1 || two != 2 || three != 3 || large == 0 || some == null) dead();
                        System.out.println(a + " " + b + " " + c);
                    }
                    static long id(long value) { return value; }
                    public static void main(String[] args) {
                        Main main = new Main();
                        long l = args.length + 5_000_000_000L;
                        float f = 1.5f;
                        check(1, main.wide = id(l << 2), 2, real = l / 0.3, 3, main.single = f, 1_000_000, new int[2][3]);
                        check(1, main.wide++, 2, real, 3, main.single, -70_000, Main.class);
                        check(1, l = -l, 2, (double) f, 3, f = 2.5f, 300, new long[args.length]);
                        check(1, 0, 2, 0, 3, 0, 4, new String[1]);
                        check(1, 0, 2, 0, 3, 0, 4, "text");
                    }
                }""").cullClosedWorld().assertRemoved("Main.dead()").assertPrintsSameAsOriginal();
    }

    @Test
    void aHandlerOfRemovedCodeGoesWithIt() {
        compile("""
                class Main {
                    static boolean never;
                    static void risky() { }
                    static void recover() { }
                    public static void main(String[] args) {
                        if (never) { try { risky(); } catch (RuntimeException e) { recover(); } }
                        System.out.println("after");
                    }
                }""").cullClosedWorld().assertRemoved("Main.recover()").assertPrintsSameAsOriginal();
    }

    @Test
    void aMethodTooLongToFoldKeepsItsBranches() {
        compile("class Main { static boolean never; static void rare() { } public static void main(String[] a) {"
                        + " if (never) rare();".repeat(1000) + " System.out.println(1); } }")
                .cullClosedWorld()
                .assertLive("Main.rare()")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void seesValuesThatChangeLaterOrElsewhere() {
        compile("""
                class Late { static boolean ready; static Object made; int get() { return 0; } }
                class Later extends Late { int get() { return 1; } }
                class Main {
                    static int early = peek();
                    static int assigned = 5;
                    static int peek() { return assigned == 0 ? 1 : 2; }
                    static void say(String text) { System.out.println(text); }
                    static int count(int n) { while (n != 3) n++; return n; }
                    static void fail() { throw new IllegalStateException(); }
                    static void poll(Late late) {
                        say(Late.ready ? "ready" : "waiting");
                        say(Late.made instanceof Later ? "made" : "none");
                        say(late.get() == 0 ? "base" : "override");
                    }
                    public static void main(String[] args) {
                        say("" + early + peek() + count(0));
                        for (int round = 0; round < 2; round++) {
                            poll(round == 0 ? new Late() : (Late) Late.made);
                            Late.ready = true;
                            Late.made = new Later();
                        }
                        int step = 0;
                        try { step = 1; fail(); step = 2; } catch (IllegalStateException e) { say(step == 1 ? "one" : "?"); }
                        Object[] array = new Late[1];
                        say((array instanceof Cloneable) + " " + (array instanceof Late[]) + " " + (array[0] == null));
                        int chosen = args.length == 0 ? 7 : 8, other = chosen = chosen + 1;
                        say(other == 8 ? "eight" : "nine");
                    }
                }""").cullClosedWorld().assertPrintsSameAsOriginal();
    }

    @Test
    void aReceiverThatIsAlwaysNullStillThrows() {
        compile("""
                class Never { long size; void use(long a, int b) { } }
                class Main {
                    static Never never;
                    static void after() { }
                    static int note() { System.out.println("argument"); return 1; }
                    public static void main(String[] args) {
                        try { never.use(1L, note()); after(); } catch (NullPointerException e) { System.out.println("call"); }
                        try { never.size = note(); after(); } catch (NullPointerException e) { System.out.println("field"); }
                        try {
                            synchronized (args) { new StringBuilder(((Never) (Object) null).size > 0 ? "a" : "b"); }
                        } catch (NullPointerException e) {
                            System.out.println("inside new");
                        } finally {
                            System.out.println("finally");
                        }
                    }
                }""")
                .cullClosedWorld()
                .assertRemoved("Never.use(long, int)", "Main.after()")
                .assertPrintsSameAsOriginal();
    }
}
