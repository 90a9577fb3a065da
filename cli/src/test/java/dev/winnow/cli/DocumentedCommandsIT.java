package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs each {@code winnow} command in the manual's code blocks and in the help, on the sample project. */
class DocumentedCommandsIT {
    private static final Pattern COMMAND =
            Pattern.compile("(?m)^ *(?:\\$ )?((?:WINNOW_OPTS=\\S+ |CC=\\S+ )?)(?:\\./)?(winnow .*)$");

    /** A synopsis has placeholders. The demo needs the source tree, and ios-fixtures tests its job. A server never ends. */
    private static final Pattern NOT_RUNNABLE =
            Pattern.compile("\\.\\.\\.|\\b(PROGRAM|INPUT|NAME|DIR|FILE)\\b|^winnow (demo|serve --data)");

    @TestFactory
    Stream<DynamicTest> eachCommandSucceeds(@TempDir Path temp) throws Exception {
        Distribution winnow = Distribution.unpack();
        winnow.shell(SampleProject.layOut(Files.createDirectory(temp.resolve("sample"))), """
                winnow cull app.jar lib/*.jar --native native --rules rules.pro --report report.json
                mkdir -p boot/BOOT-INF war/WEB-INF && cp -r classes boot/BOOT-INF && cp -r classes war/WEB-INF
                echo 'Start-Class: com.example.Main' > manifest && "$JAVA_HOME/bin/jar" cfm service.jar manifest -C boot .
                echo com.example.Cart > war/WEB-INF/web.xml && "$JAVA_HOME/bin/jar" cf shop.war -C war .
                cp lib/sources.jar servlet-api.jar
                "$JAVA_HOME/bin/java" "$(winnow record runs)" -jar app.jar
                winnow audit runs app.jar --no-guesses --out recorded.pro
                for name in baseline old new; do cp report.json $name.json; done
                "$JAVA_HOME/bin/java" -XX:StartFlightRecording=filename=run.jfr,settings=profile -jar "$JAR" cull "$JAR"
                winnow flame run.jfr --alloc --out production.collapsed
                """)
                .output();
        Set<String> commands = new LinkedHashSet<>();
        for (String text : texts(winnow)) {
            COMMAND.matcher(text.replaceAll(" *\\\\\n *", " "))
                    .results()
                    .map(command -> command.group(1) + command.group(2))
                    .filter(command -> !NOT_RUNNABLE.matcher(command).find())
                    .forEach(commands::add);
        }
        assertThat(commands).hasSizeGreaterThan(10);
        return commands.stream()
                .map(command -> dynamicTest(command, () -> {
                    Run outcome = winnow.shell(temp, "rm -rf run; cp -r sample run; cd run; " + command);
                    assertThat(outcome.status())
                            .as("%s\n%s", command, outcome.err())
                            .isZero();
                }));
    }

    private static List<String> texts(Distribution winnow) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(winnow.home())) {
            for (Path page : files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                String[] parts = Files.readString(page).split("(?m)^ *```.*$");
                for (int block = 1; block < parts.length; block += 2) {
                    texts.add(parts[block]);
                }
            }
        }
        for (Command command : Main.commands()) {
            String help = Run.winnow(command.name(), "--help").output();
            assertThat(help).containsPattern("Example:\n +winnow ");
            texts.add(help.substring(help.indexOf("Example:")));
        }
        return texts;
    }
}
