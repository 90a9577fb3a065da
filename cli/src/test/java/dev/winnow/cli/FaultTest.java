package dev.winnow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Host;
import dev.winnow.cull.Program;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.input.EntryFilter;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.reach.MarkListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bug in winnow is reported as one, wherever it strikes, and no valid class is blamed for it. */
class FaultTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void layOut() throws IOException {
        SampleProject.layOut(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"start", "marked", "called", "loadedString", "testedClass", "wrote", "usedUnseen", "drained"})
    void aBugInAListenerIsAFault(String event) {
        Object listener = Proxy.newProxyInstance(
                FaultTest.class.getClassLoader(), new Class<?>[] {MarkListener.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals(event)) {
                        throw new IndexOutOfBoundsException("planted");
                    }
                    return null;
                });
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        int status = Main.run(
                List.of(new Hosted((MarkListener) listener)), List.of("hosted"), OutputStream.nullOutputStream(), err);

        assertThat(status).isEqualTo(3);
        assertThat(err.toString(UTF_8))
                .startsWith("error: a fault in winnow: java.lang.IndexOutOfBoundsException: planted")
                .doesNotContain(".class");
    }

    /** Analyses the sample with one more listener. */
    private record Hosted(MarkListener listener) implements Command, Host {
        @Override
        public String name() {
            return "hosted";
        }

        @Override
        public void describe(Syntax syntax) {}

        @Override
        public int run(Arguments arguments, Terminal terminal) {
            Analysis.hosted(Program.builder().build(), this);
            return DONE;
        }

        @Override
        public Inputs inputs() {
            return Inputs.read(List.of(folder.resolve("classes")), EntryFilter.ALL);
        }

        @Override
        public String mainClass(ClassGraph graph) {
            return SampleProject.MAIN;
        }

        @Override
        public List<MarkListener> roots() {
            return List.of(listener);
        }
    }
}
