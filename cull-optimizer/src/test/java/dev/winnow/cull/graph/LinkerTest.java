package dev.winnow.cull.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.ProgramToCull;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules that a program's output cannot tell apart from keeping a little more. */
class LinkerTest {
    private ClassGraph graph;
    private Linker linker;

    @BeforeEach
    void compile(@TempDir Path folder) {
        graph = new ProgramToCull(folder).compile("""
                        interface Deep { Object SHARED = "deep"; void run(); }
                        interface First extends Deep { default void run() { } }
                        interface Second { Object SHARED = "second", OWN = "own"; }
                        class Top { static Object SHARED, INHERITED; Top() { } Top(int i) { } void step() { } }
                        class Middle extends Top { void step() { } }
                        class Bottom extends Middle implements Deep, First, Second { void step() { } }
                        class Swapped implements Second, First { }
                        class Main { public static void main(String[] args) { } }""").cull().analysis().graph();
        linker = graph.linker();
    }

    private FieldInfo field(String named, String name) {
        return linker.resolveField(graph.find(named), name, "Ljava/lang/Object;");
    }

    private MethodInfo method(String named, String name, String descriptor) {
        return linker.resolveMethod(graph.find(named), name, descriptor);
    }

    @Test
    void fieldsAreFoundInInterfacesDepthFirstAndThenInTheSuperclass() {
        assertThat(field("Bottom", "SHARED")).hasToString("Deep.SHARED");
        assertThat(field("Swapped", "SHARED")).hasToString("Second.SHARED");
        assertThat(field("First", "SHARED")).hasToString("Deep.SHARED");
        assertThat(field("Bottom", "OWN")).hasToString("Second.OWN");
        assertThat(field("Bottom", "INHERITED")).hasToString("Top.INHERITED");
        assertThat(field("Bottom", "ABSENT")).isNull();
    }

    @Test
    void constructorsAndProtectedMethodsOfObjectAreNotInherited() {
        assertThat(method("Middle", "<init>", "(I)V")).isNull();
        assertThat(method("Deep", "clone", "()Ljava/lang/Object;")).isNull();
        assertThat(method("Deep", "hashCode", "()I")).hasToString("java.lang.Object.hashCode()");
    }

    @Test
    void aSubinterfaceHidesTheMethodThatItDeclaresAgain() {
        MethodInfo run = method("Bottom", "run", "()V");
        assertThat(run).hasToString("First.run()");
        assertThat(linker.selectionWitnesses(graph.find("Bottom"), run, run)).containsExactly(run);
    }

    @Test
    void aSuperCallStartsAtTheDirectSuperclassWhicheverAncestorItNames() {
        ClassInfo top = graph.find("Top");
        ClassInfo bottom = graph.find("Bottom");
        assertThat(linker.selectSpecial(bottom, top, method("Top", "step", "()V")))
                .hasToString("Middle.step()");
        assertThat(linker.selectSpecial(bottom, bottom, method("Bottom", "step", "()V")))
                .hasToString("Bottom.step()");
        assertThat(linker.selectSpecial(bottom, top, method("Top", "<init>", "()V")))
                .hasToString("Top.<init>()");
        assertThat(linker.selectSpecial(top, graph.find("Swapped"), method("Deep", "run", "()V")))
                .hasToString("First.run()");
    }

    @Test
    void onlySignaturePolymorphicMethodsTakeAnyDescriptor() {
        assertThat(method("java/lang/invoke/MethodHandle", "invokeExact", "(JI)V")
                        .name())
                .isEqualTo("invokeExact");
        assertThat(method("java/lang/invoke/VarHandle", "getVolatile", "()J").name())
                .isEqualTo("getVolatile");
        assertThat(method("java/lang/invoke/MethodHandle", "invokeWithArguments", "(JI)V"))
                .isNull();
    }
}
