package dev.winnow.cull.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.message.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class DeepHierarchyTest {
    @Test
    void eachLevelOfManyDefaultMethodsSelectsItsOwn(@TempDir Path folder) {
        StringBuilder source = new StringBuilder("interface I0 { default int level() { return 0; } }\n");
        StringBuilder calls = new StringBuilder();
        for (int i = 1; i < 60; i++) {
            source.append("interface I%d extends I%d { default int level() { return %d; } }".formatted(i, i - 1, i));
            source.append("class C%d implements I%d, I%d {}".formatted(i, i / 2, i));
            calls.append(i % 7 == 0 ? "System.out.println(((I%d) new C%d()).level());".formatted(i / 7, i) : "");
        }
        new ProgramToCull(folder)
                .compile(source + "class Main { public static void main(String[] args) {" + calls + "} }")
                .cull()
                .assertLive("I56.level()")
                .assertRemoved("I55.level()")
                .assertPrintsSameAsOriginal();
    }

    @Test
    void theLimitIsMetAsSoonAsAnyClassIsDeep() {
        ClassGraph atLimit = chain(5000);
        assertThat(atLimit.find("C4999").isSubtypeOf(atLimit.find("C7"))).isTrue();
        assertThat(atLimit.find("C99").isSubtypeOf(atLimit.find("C100"))).isFalse();

        assertThatThrownBy(() -> chain(5001).find("C300").supertypes())
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("C5000.class", "more than 5000");
    }

    private static ClassGraph chain(int classes) {
        List<ClassFile> files = new ArrayList<>();
        for (int i = 0; i < classes; i++) {
            ClassWriter writer = new ClassWriter(0);
            writer.visit(Opcodes.V1_8, 0, "C" + i, null, i == 0 ? ClassGraph.OBJECT : "C" + (i - 1), null);
            files.add(new ClassFile(Path.of("classes"), "C" + i + ".class", 0, writer.toByteArray()));
        }
        return new ClassGraph(files, List.of(), Platform.JVM);
    }
}
