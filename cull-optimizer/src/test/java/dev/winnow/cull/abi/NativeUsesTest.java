package dev.winnow.cull.abi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeUsesTest {
    @TempDir
    Path folder;

    private Culled cull(String nativeText) {
        return new ProgramToCull(folder)
                .compile("""
                        package p_q;
                        class Main {
                            public static void main(String[] args) { }
                            static class In_ner {
                                byte b$x;
                                In_ner(char[] c, int i) { }
                                long[][] m(int[][] a, String[] b, In_ner c, char d) { return null; }
                                int a$b() { return 0; }
                            }
                        }
                        interface Callback { void done(); }
                        class Base { static int count = 1; void inherited() { } void f() { } void f(int i) { } void f(long l) { } }
                        class Sub extends Base implements Callback {
                            public void done() { }
                            void f() { }
                            static native void defined();
                            static native void undefined();
                        }
                        class Header { }""")
                .addNative(nativeText)
                .cull(builder -> builder.mainClass("p_q.Main"));
    }

    @Test
    void manglesAsParparVmDoes() {
        ClassInfo inner = (ClassInfo) cull("").item("p_q.Main$In_ner");
        assertThat(inner.methods().stream().map(Mangler::method))
                .containsExactly(
                        "p_q_Main_In_ner___INIT_____char_1ARRAY_int",
                        "p_q_Main_In_ner_m___int_2ARRAY_java_lang_String_1ARRAY_p_q_Main_In_ner_char_R_long_2ARRAY",
                        "p_q_Main_In_ner_a$b___R_int");
        assertThat(Mangler.field(inner.fields().get(0))).isEqualTo("p_q_Main_In_ner_b_x");
    }

    @Test
    void aNameCountsInsideALongerIdentifierAndInAComment() {
        Culled culled = cull("\n// p_q_Base_f___int_int\n");
        culled.assertLive("p_q.Base.f(int)", "p_q.Base.f()").assertRemoved("p_q.Base.f(long)", "p_q.Sub");
        Reason reason = culled.analysis()
                .reachability()
                .mark(culled.item("p_q.Base.f(int)"), Mark.Kind.LIVE)
                .reason();
        assertThat(((Reason.NamedInNative) reason).location().line()).isEqualTo(2);
    }

    @Test
    void virtualAndAbstractNamesDispatchToWhatNativeCodeAllocates() {
        cull("virtual_p_q_Base_f__(t, o); p_q_Callback_done__(t, o); __NEW_INSTANCE_p_q_Sub(t);")
                .assertLive("p_q.Sub.f()", "p_q.Sub.done()", "p_q.Sub.<init>()");
        cull("p_q_Base_f__(t, __NEW_p_q_Sub(t));").assertRemoved("p_q.Sub.f()", "p_q.Sub.<init>()");
    }

    @Test
    void aNameUnderASubclassKeepsTheInheritedMember() {
        Culled culled = cull("p_q_Sub_inherited__(t, o); get_static_p_q_Sub_count();");
        culled.assertLive("p_q.Base.inherited()", "p_q.Base.<clinit>()");
        assertThat(culled.analysis().reachability().isRead((FieldInfo) culled.item("p_q.Base.count")))
                .isTrue();
    }

    @Test
    void aHeaderKeepsItsClassAndADefinitionOnlyItsDeclaration() {
        Culled culled = cull("#include \"p_q_Header.h\"\nvoid p_q_Sub_defined__(void *t) { }");
        culled.assertKept("p_q.Header", "p_q.Sub.defined()")
                .assertRemoved("p_q.Sub.undefined()", "p_q.Header.<init>()");
        assertThat(culled.analysis().reachability().isLive((MethodInfo) culled.item("p_q.Sub.defined()")))
                .isFalse();
    }
}
