package dev.winnow.cull.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Culled;
import dev.winnow.cull.ProgramToCull;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A library is culled under the rules for its API, and a client that the cull never saw runs on the result. */
class KeptLibraryTest {
    private static final String LIBRARY = """
            public class Api {
                public static int retries;
                public Settings settings;
                protected boolean verbose() { return false; }
                public String run(Listener listener, Object extra, int mode) {
                    String text = verbose() ? "verbose" : "quiet";
                    text += retries > 0 ? " retrying" : "";
                    text += mode == 7 ? " seven" : "";
                    text += listener.accepts() ? listener.label() : "";
                    text += extra instanceof Extra known && known.counts() ? " extra" : "";
                    return settings != null && settings.isOn() ? text + " on" : text;
                }
                static String internal() { return new Api().run(null, null, 0); }
            }
            interface Listener {
                boolean accepts();
                default String label() { return " accepted"; }
                default void dead() {}
            }
            interface Extra { boolean counts(); }
            interface Settings { boolean isOn(); }
            """;

    private static final String CLIENT = """
            public class Main extends Api implements Listener {
                protected boolean verbose() { return true; }
                public boolean accepts() { return true; }
                public static void main(String[] arguments) {
                    Main main = new Main();
                    retries = 1;
                    main.settings = () -> true;
                    System.out.print(main.run(main, (Extra) () -> true, 7));
                }
            }
            """;

    @Test
    void theClientMayOverrideImplementAndAssign(@TempDir Path folder) {
        ProgramToCull library = new ProgramToCull(folder.resolve("library")).compile(LIBRARY);
        Path rules =
                library.write("rules.pro", "-keep class Api { public protected *; }".getBytes(StandardCharsets.UTF_8));
        Culled culled = library.cull(builder -> builder.mainClass(null).rules(rules));
        culled.assertRemoved("Api.internal()", "Listener.dead()");

        Culled whole = new ProgramToCull(folder.resolve("whole"))
                .compile(LIBRARY, CLIENT)
                .cull();
        Map<String, byte[]> classes = new HashMap<>(whole.originalClasses());
        classes.putAll(culled.culledClasses());
        assertThat(whole.run(classes)).isEqualTo("verbose retrying seven accepted extra on");
    }
}
