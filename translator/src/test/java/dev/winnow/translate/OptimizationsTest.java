package dev.winnow.translate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each optimisation applies where it should, and changes nothing that a program can see. */
class OptimizationsTest {
    @TempDir
    Path scratch;

    @Test
    void optimisedCodeBehavesAsOnHotSpot() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource("programs/optimizations", scratch);
        program.assertPrintsSameAsHotSpot(Toolchain.GCC_O2);
        program.assertPrintsSameAsHotSpot(Toolchain.CLANG_O2);

        GeneratedCode code = GeneratedCode.of(program);
        assertThat(code.function("Main_Checks_sumOfAll"))
                .containsOnlyOnce("WN_NONNULL")
                .doesNotContain("WN_BOUNDS", "STACK");
        assertThat(code.function("Main_Checks_sumFrom")).contains("WN_BOUNDS");
        assertThat(code.function("Main_Loops_readsOnlySometimes")).contains("WN_SPANS", "WN_IS_INITIALIZED");
        assertThat(code.function("Main_Escapes_staysLocal")).doesNotContain("winnow_new", "WN_NEW", "winnow_hold");
        assertThat(code.function("Main_Escapes_keepsThePrevious")).contains("WN_NEW");
        for (String method : List.of("leavesEarly", "sharesItsEnd", "retries", "eitherBranch")) {
            assertThat(code.function("Main_Handlers_" + method)).contains("WN_LATE_HANDLER");
        }
        assertThat(code.text().lines()).anyMatch(line -> line.contains(" WN_KEEP_ALIVE"));
        assertThat(code.text().lines().filter(line -> line.startsWith("WN_FIELD(")))
                .anyMatch(line -> line.contains("fflag_"))
                .noneMatch(line -> line.contains("funread_"));
    }

    @Test
    void aLargeProgramInlinesMoreWhereALoopLeads() throws IOException {
        StringBuilder source = new StringBuilder("""
                package app;
                public class Main {
                    static int mix(int x) { return (x * 31 + 7 ^ x >> 3) * (x - 5 | x << 2) + (x & 99); }
                    static int often(int x) { try { return mix(x); } catch (Error e) { return 0; } }
                    static int seldom(int x) { try { return mix(x); } catch (Error e) { return 1; } }
                    public static void main(String[] arguments) {
                        int sum = seldom(arguments.length);
                        for (int i = 0; i < 1000; i++) sum += often(i);
                """);
        IntStream.range(0, 1100).forEach(i -> source.append("filler" + i + "();"));
        source.append("System.out.println(sum); }");
        IntStream.range(0, 1100).forEach(i -> source.append("static void filler" + i + "() {}"));

        GeneratedCode code = GeneratedCode.of(ProgramToTranslate.ofMain(source + "}", scratch));

        assertThat(code.function("Main_often")).doesNotContain("Main_mix");
        assertThat(code.function("Main_seldom")).contains("Main_mix");
    }

    @Test
    void bitOperationsAndUnalignedAccessesAreAsOnHotSpot() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    static void show(long a, long b) {
                        System.out.println(Math.multiplyHigh(a, b)
                                + " " + Long.numberOfLeadingZeros(a) + " " + Integer.numberOfLeadingZeros((int) a)
                                + " " + Long.numberOfTrailingZeros(a) + " " + Integer.numberOfTrailingZeros((int) a)
                                + " " + (Long.reverseBytes(a) >> 1) + " " + (long) Integer.reverseBytes((int) a));
                    }
                    public static void main(String[] arguments) {
                        java.util.Random random = new java.util.Random(5);
                        java.nio.ByteBuffer bytes = java.nio.ByteBuffer.allocate(32);
                        for (int bit = 0; bit < 64; bit++) {
                            show(1L << bit, Long.MIN_VALUE);
                            show((1L << bit) - 1, -1);
                            show(random.nextLong() >> bit, random.nextLong());
                            bytes.order(bit % 2 == 0 ? java.nio.ByteOrder.BIG_ENDIAN : java.nio.ByteOrder.LITTLE_ENDIAN);
                            bytes.putLong(bit % 9, random.nextLong()).putInt(bit % 7, random.nextInt());
                            bytes.putShort(bit % 5, (short) -bit).putChar(bit % 11, (char) ~bit);
                            System.out.println(bytes.getLong(bit % 3) + " " + bytes.getInt(bit % 13)
                                    + " " + bytes.getShort(bit % 7) + " " + (int) bytes.getChar(bit % 9));
                        }
                    }
                }
                """, scratch);

        program.assertPrintsSameAsHotSpot(Toolchain.SANITIZED);
        program.assertPrintsSameAsHotSpot(Toolchain.CLANG_O2);
        assertThat(GeneratedCode.of(program).function("Main_show")).contains("WN_MULTIPLY_HIGH", "wn_ileading");
    }

    @Test
    void onlyInitializersWhoseMomentCannotBeToldRunDuringTranslation() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource("programs/preinitialization", scratch);
        program.assertPrintsSameAsHotSpot(Toolchain.GCC_O2);

        String code = GeneratedCode.of(program).text();
        assertThat(code).doesNotContainPattern("Early\\w*_clinit_").doesNotContain("WN_INITIALIZE(cMain_Early");
        assertThat(code).contains("LateReader__clinit_", "LateFailure__clinit_");
    }

    @Test
    void anObjectThatCouldBeDroppedAndKeepOthersAliveIsNotStaticData() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    static class Node { Node next; }
                    static class Advancing { static Node head = new Node(); }
                    static class Fixed { static Node head = new Node(); }
                    static class Growing { static final java.util.List<Node> ALL = new java.util.ArrayList<>(4); }
                    public static void main(String[] arguments) {
                        Advancing.head = Advancing.head.next = Fixed.head.next = new Node();
                        Growing.ALL.add(Advancing.head);
                    }
                }
                """, scratch);

        assertThat(GeneratedCode.of(program).text())
                .contains("Advancing__clinit_", "Growing__clinit_")
                .doesNotContain("Fixed__clinit_");
    }

    @Test
    void codeBehindACastThatAlwaysFailsTranslates() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    static class Holder { static final Object PLAIN = new Object(); }
                    static int first(Object any) { return any instanceof int[] ints ? ints.length + ints[0] : -1; }
                    static long sum(byte[] bytes, int far) {
                        long sum = 0;
                        for (int i = 0; i < bytes.length; i++) sum += bytes[i] + wide(bytes, far);
                        return sum;
                    }
                    static long wide(Object any, int index) { return any instanceof long[] longs ? longs[index] : 1; }
                    public static void main(String[] arguments) {
                        for (int i = 1; i < 3; i++) {
                            System.out.println(first(Holder.PLAIN) + sum(new byte[i << 25], (i << 25) - 1));
                        }
                    }
                }
                """, scratch);

        program.assertPrintsSameAsHotSpot(Toolchain.GCC_O0);
    }

    @Test
    void aPeersOwnerOutlivesTheBranchesBeforeTheCall() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    static volatile int freed;
                    long peer = System.nanoTime();
                    protected void finalize() { freed++; }
                    static Main make() { try { return new Main(); } catch (Error e) { return null; } }
                    static int use(long peer, int rounds) throws InterruptedException {
                        for (int i = 0; i < rounds; i++) { System.gc(); Thread.sleep(20); }
                        return peer == 0 ? -1 : freed;
                    }
                    public static void main(String[] arguments) throws InterruptedException {
                        System.out.println(use(make().peer, arguments.length == 0 ? 5 : 6));
                    }
                }
                """, scratch);

        assertThat(GeneratedCode.of(program).function("Main_main")).contains("wn_ref volatile");
        assertThat(Run.of(program.build(Toolchain.GCC_O2)).output()).isEqualTo("0\n");
    }

    @Test
    void interfacesAreInitializedInOrderByCodeThatDoesNotRepeat() throws IOException {
        StringBuilder source = new StringBuilder("""
                package app;
                public class Main {
                    static int say(int number) { System.out.println(number); return number; }
                    static class Shallow implements Left2, Right4 { static int own = say(1000); }
                    static class Deep extends Shallow implements Right5, Left6 {}
                    static class Deeper implements Left7 {}
                    public static void main(String[] arguments) {
                        say(Left4.NUMBER);
                        System.out.println(new Deep() != (Object) new Deeper());
                    }
                }
                interface Left0 {}
                interface Right0 {}
                """);
        for (int i = 1; i < 8; i++) {
            String body = "{ int NUMBER = Main.say(%d); " + (i % 3 == 0 ? "" : "default void run%<d() {}") + " }";
            source.append("interface Left%d extends Left%d, Right%<d ".formatted(i, i - 1))
                    .append(body.formatted(i));
            source.append("interface Right%d extends Right%d, Left%<d ".formatted(i, i - 1))
                    .append(body.formatted(-i).replace("run-", "back"));
        }
        ProgramToTranslate program = ProgramToTranslate.ofMain(source.toString(), scratch);

        program.assertPrintsSameAsHotSpot(Toolchain.GCC_O0);
        assertThat(GeneratedCode.of(program)
                        .text()
                        .lines()
                        .filter(line -> line.startsWith("winnow_initialize(&cLeft1_")))
                .hasSizeBetween(1, 3);
    }

    @Test
    void methodsThatRunOnceKeepTheirFrames() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    static void inner(int count) { if (count == 0) throw new IllegalStateException("from " + count); }
                    void middle(int count) { inner(count); }
                    static void outer(int count) { new Main().middle(count); }
                    public static void main(String[] arguments) { outer(arguments.length); }
                }
                """, scratch);

        assertThat(Run.of(program.build(Toolchain.GCC_O2)).err())
                .containsSubsequence("app.Main.inner", "app.Main.middle", "app.Main.outer", "app.Main.main");
    }

    @Test
    void withoutCastChecksAWrongCastPasses() throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofMain("""
                package app;
                public class Main {
                    public static void main(String[] arguments) {
                        Object number = arguments.length == 0 ? 5 : "text";
                        Object[] texts = new String[] {(String) number};
                        System.out.println(texts[0] == number);
                    }
                }
                """, scratch);

        Path executable = program.build(Toolchain.GCC_O0, Options.defaults().withCastChecks(false));

        assertThat(Run.of(executable).output()).isEqualTo("true\n");
        assertThat(program.onHotSpot().err()).contains("ClassCastException");
    }
}
