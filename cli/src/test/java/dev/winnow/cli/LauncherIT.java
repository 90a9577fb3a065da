package dev.winnow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** The packaged product as whole processes, as a user meets it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LauncherIT {
    private Distribution winnow;
    private Path folder;

    @BeforeAll
    void install() throws Exception {
        winnow = Distribution.unpack();
    }

    @BeforeEach
    void layOut(@TempDir Path temp) throws IOException {
        folder = SampleProject.layOut(temp);
    }

    @Test
    void runsThroughLinksWithItsArchiveAndPrintsNothingElse() throws Exception {
        Run version = shell("""
                export XDG_CACHE_HOME=$PWD/cache
                mkdir a; ln -s "$(command -v winnow)" a/first; ln -s a/first second
                WINNOW_OPTS='-Xshare:on -Xlog:class+load:file=loaded -XX:+UseSerialGC' ./second --version""");
        assertThat(version).isEqualTo(new Run(0, "winnow " + Distribution.VERSION + "\n", ""));
        assertThat(Files.readAllLines(folder.resolve("loaded")))
                .filteredOn(line -> line.contains(" dev.winnow.cli.Help "))
                .singleElement()
                .asString()
                .endsWith("shared objects file");
    }

    @Test
    void holdsCompletionAndLicences() throws Exception {
        assertThat(winnow.home().resolve("completion/winnow.bash")).content().contains("cull", "--native");
        assertThat(winnow.home().resolve("licenses/ASM.txt")).isNotEmptyFile();
        assertThat(winnow.home().resolve("LICENSE")).isNotEmptyFile();
    }

    @Test
    void servesFromAJarOfItsOwnWhatAuditCanCheck() throws Exception {
        Tools.program("curl");
        Path job = Files.writeString(folder.resolve("Job.java"), """
                public class Job {
                    public static void main(String[] args) { java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); }
                }""");
        Run.tool("javac", "-d", folder.resolve("jobs"), job).succeeded();
        Run audit = shell("""
                "$JAVA_HOME/bin/java" -XX:StartFlightRecording=filename=run.jfr -cp jobs Job >log
                mkfifo started; winnow serve --data profiles --port 0 >started & server=$!
                trap 'kill $server' EXIT
                read -r _ _ url <started
                curl -fsS --noproxy '*' --data-binary @run.jfr "${url}api/recordings?service=shop" >receipt
                curl -fsS --noproxy '*' "${url}api/flame?service=shop&format=collapsed&measure={cpu,alloc,lock}" |
                    winnow audit /dev/stdin app.jar jobs""");
        assertThat(audit.out()).as(audit.err()).contains("Job.main(java.lang.String[]) ran, and would be");
        assertThat(audit.status()).isEqualTo(Command.CHECK_FAILED);

        assertThat(shell("winnow --help; winnow help serve").output()).contains("  serve ", "--elasticsearch URL");
        Run.winnow("serve").refused("winnow-server.jar");
        try (ZipFile jar = new ZipFile(winnow.jar().toFile())) {
            assertThat(jar.stream())
                    .noneMatch(entry -> entry.getName().matches(".*(jetty|slf4j|databind|winnow/server).*"));
        }
    }

    @Test
    void theEntryPointLoadsOnJava8() throws IOException {
        try (ZipFile jar = new ZipFile(winnow.jar().toFile())) {
            ClassReader start = new ClassReader(jar.getInputStream(jar.getEntry("dev/winnow/cli/Start.class")));
            assertThat(start.readUnsignedShort(6)).isEqualTo(Opcodes.V1_8);
        }
    }

    @Test
    void everyCommandOfTheRehearsalSucceeds() throws Exception {
        assertThat(shell("\"$JAVA_HOME/bin/java\" -cp \"$JAR\" dev.winnow.cli.Rehearsal \"$JAR\" scratch")
                        .err())
                .doesNotContain("error");
        assertThat(folder.resolve("scratch/sample.jar")).exists();
    }

    @Test
    void localesAndAccentsChangeNothing() throws Exception {
        shell("""
                accent=$(printf 'caf\\303\\251 I')
                echo text > "classes/$accent.txt"; cp -r classes "$accent"; cp "$JAR" alone.jar
                LC_ALL=POSIX winnow cull "$accent" --main com.example.Main --out "$accent.jar"
                LC_ALL=xx_XX.ISO-8859-1 winnow why com.example.Cart "$accent.jar"
                LC_ALL=POSIX "$JAVA_HOME/bin/java" -jar alone.jar cull classes --main com.example.Main --out posix.jar
                LC_ALL=POSIX "$JAVA_HOME/bin/java" -jar alone.jar cull posix.jar --out posix
                WINNOW_OPTS='-Duser.language=tr -Duser.country=TR -Duser.timezone=Asia/Tokyo' \\
                    winnow cull classes --main com.example.Main --target JVM --out TURKISH.ZIP
                cmp "$accent.jar" posix.jar; cmp posix.jar TURKISH.ZIP; cmp "posix/$accent.txt" "classes/$accent.txt"
                """).output();
    }

    @Test
    void theJarAloneTakesAccentsInThePosixLocaleOrSaysWhyNot() throws Exception {
        String start = """
                export LC_ALL=POSIX PATH="$JAVA_HOME/bin:$PATH"
                accent=$(printf 'caf\\303\\251')
                """;
        shell(start + "java -jar \"$JAR\" cull app.jar --out $accent/app.jar; test -s $accent/app.jar")
                .output();
        shell(start + "cd $accent; java -jar \"$JAR\" size app.jar").refused("UTF-8 locale");
        shell(start + "java -Xss4m -jar \"$JAR\" why \"$accent\" app.jar").refused("UTF-8 locale");
    }

    @Test
    void aResultThatCannotBePrintedIsAnErrorUnlessItsReaderHasLeft() throws Exception {
        shell(": >result; winnow size app.jar 1<result").refused("cannot write standard output");
        Run piped = shell("{ winnow size app.jar --out size.html; echo $? >status; } | :; cat status");
        assertThat(piped).isEqualTo(new Run(0, "0\n", ""));
        assertThat(folder.resolve("size.html")).isNotEmptyFile();
    }

    @Test
    void buildsAgainAfterABuildThatWasStopped() throws Exception {
        Run second = shell("""
                mkdir -p tree/translator/target bin; : >tree/translator/pom.xml; cp "$(command -v winnow)" tree
                stand_in() { printf '#!/bin/sh\\n%s\\n' "$1" >bin/mvn; chmod +x bin/mvn; }
                PATH=$PWD/bin:$PATH
                stand_in 'echo cut short >translator/target/winnow.jar; kill -9 $PPID'
                if tree/winnow --version; then exit 1; fi
                stand_in 'cp "$JAR" translator/target/winnow.jar'
                # With a file in the place of its folder, no time goes into a class data archive.
                : >tree/translator/target/class-data; tree/winnow --version
                """);
        assertThat(second.output()).startsWith("winnow ");
    }

    @Test
    void runningOutOfHeapSaysWhatToRaise() throws Exception {
        Files.write(folder.resolve("classes/Large.class"), new byte[40 << 20]);
        shell("WINNOW_OPTS=-Xmx32m winnow cull classes --main com.example.Main --out out.jar")
                .refused("out of memory", "WINNOW_OPTS=-Xmx");
    }

    /** A limit on file size fails a write as a full disk does. */
    @Test
    void aFailedWriteLeavesThePreviousOutput() throws Exception {
        for (String out : List.of("out", "out.jar")) {
            shell("winnow cull app.jar --out " + out + "; cp -r " + out + " before-" + out)
                    .output();
            shell("ulimit -f 8; winnow cull \"$JAR\" --out " + out).refused("cannot write " + out);
            shell("diff -r before-" + out + " " + out).succeeded();
        }
        assertThat(ownFiles()).isEmpty();
    }

    @Test
    void aKillLeavesThePreviousOutputAndTheNextRunTidiesUp() throws Exception {
        shell("""
                winnow cull app.jar --out out; cp -r out before; winnow cull "$JAR" --out after
                winnow cull "$JAR" --out out & run=$!
                while [ ! -d .winnow-for-out/draft/dev ] && kill -0 $run; do :; done
                kill -9 $run || true; wait
                diff -r before out || diff -r after out
                winnow cull "$JAR" --out out; diff -r after out
                """).output();
        assertThat(ownFiles()).isEmpty();
    }

    @Test
    void runsIntoOneFolderTakeTurns() throws Exception {
        shell("""
                winnow cull app.jar --out one; winnow cull app.jar lib/sources.jar --native native --out other
                for run in 1 2 3; do
                    winnow cull app.jar --out out || touch failed &
                    winnow cull app.jar lib/sources.jar --native native --out out || touch failed &
                done
                wait; test ! -e failed
                diff -r one out || diff -r other out
                """).output();
        assertThat(ownFiles()).isEmpty();
    }

    private List<Path> ownFiles() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().contains("/.winnow-")).toList();
        }
    }

    private Run shell(String script) throws Exception {
        return winnow.shell(folder, script);
    }
}
