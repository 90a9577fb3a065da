package dev.winnow.maven;

import static dev.winnow.maven.SampleBuild.PLUGIN;
import static dev.winnow.maven.SampleBuild.dependencies;
import static dev.winnow.maven.SampleBuild.plugins;
import static dev.winnow.maven.SampleBuild.pom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.PrivateRepository;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.jar.JarFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Maven, on sample projects. */
class MavenBuildsIT {
    private static final String IO = "commons-io:commons-io:2.22.0";
    private static final String USES_IO =
            "System.out.print(org.apache.commons.io.FilenameUtils.getExtension(\"a.txt\"));";
    private static final String CULLED = "target/shop-1.0-culled.jar";

    private SampleBuild build;
    private String declared;

    @BeforeEach
    void start(@TempDir Path temporary) throws IOException {
        build = new SampleBuild(temporary);
        declared = SampleBuild.manual("xml").get(0);
    }

    @AfterEach
    void end() throws IOException {
        build.close();
    }

    @Test
    void aPlainJarNeedsNoConfigurationAndIsCulledOnceToTheSameBytes() throws IOException {
        build.write("pom.xml", pom("shop", dependencies(IO, "info.picocli:picocli:4.7.7:provided")));
        build.main(".", USES_IO + "if (args.length > 0) new picocli.CommandLine(args);");
        assertThat(build.maven("package", PLUGIN + ":cull", "-Dwinnow.strict").output())
                .contains("Wrote ");
        assertThat(build.runJar(CULLED)).isEqualTo("txt");
        assertThat(build.entries(CULLED))
                .doesNotContain("picocli/CommandLine.class", "org/apache/commons/io/input/Tailer.class");

        Path culled = build.folder.resolve(CULLED);
        byte[] bytes = Files.readAllBytes(culled);
        FileTime written = Files.getLastModifiedTime(culled);
        assertThat(build.maven("package", PLUGIN + ":cull", "-Dwinnow.strict").output())
                .contains("Up to date");
        assertThat(Files.getLastModifiedTime(culled)).isEqualTo(written);

        FileUtils.deleteDirectory(build.folder.resolve("target").toFile());
        build.maven("package", PLUGIN + ":cull").succeeded();
        assertThat(culled).hasBinaryContent(bytes);
    }

    @Test
    void aShadedJarIsStartedByTheProjectsOwnMainClass() throws IOException {
        build.write("pom.xml", pom("shop", dependencies("info.picocli:picocli:4.7.7") + plugins("""
                <plugin>
                  <artifactId>maven-shade-plugin</artifactId><version>3.6.2</version>
                  <executions><execution><goals><goal>shade</goal></goals></execution></executions>
                </plugin>""", declared)));
        build.main(".", "System.out.print(picocli.CommandLine.Help.Ansi.OFF);");
        build.maven("package").succeeded();
        assertThat(build.runJar(CULLED)).isEqualTo("OFF");
    }

    @Test
    void theGateFailsUntilTheBaselineIsUpdated() throws IOException {
        build.write("pom.xml", pom("shop", dependencies(IO) + plugins(declared)));
        build.main(".", "");
        assertThat(build.mavenFails("verify")).contains("winnow-baseline.json", "mvn package winnow:update-baseline");
        build.maven("winnow:update-baseline").succeeded();

        build.main(".", USES_IO);
        assertThat(build.mavenFails("verify", "--quiet"))
                .contains("com.shop.Main keeps ", "org.apache.commons.io: ", "Failed: ", "winnow:update-baseline");
        build.maven("verify", "winnow:update-baseline").succeeded();
        assertThat(build.maven("verify").output()).contains("No change.");
        assertThat(build.runJar(CULLED)).isEqualTo("txt");

        build.write("pom.xml", pom("shop", plugins(declared)));
        assertThat(build.mavenFails("winnow:check", "-Dwinnow.tolerance=100%"))
                .contains("org.apache.commons.io.FilenameUtils, needed by com.shop.Main.main", "1 class newly missing");
    }

    @Test
    void aParallelBuildCullsEachAppAndPassesOverTheLibrary() throws IOException {
        String cullOnly = declared.replace("<goal>check</goal>", "");
        build.write("pom.xml", pom("all", """
                <packaging>pom</packaging>
                <modules><module>text</module><module>shop</module><module>till</module></modules>
                """ + plugins(cullOnly)));
        String parent =
                "<parent><groupId>dev.winnow.sample</groupId><artifactId>all</artifactId><version>1.0</version></parent>";
        build.write("text/pom.xml", pom("text", parent + dependencies(IO)));
        build.write("text/src/main/java/text/Text.java", """
                package text;
                public class Text { public static void print() { %s } }
                class Unused {}
                class ByRule {}
                """.formatted(USES_IO));
        build.write("shop/pom.xml", pom("shop", parent + dependencies("dev.winnow.sample:text:1.0") + plugins("""
                <plugin>
                  <artifactId>maven-jar-plugin</artifactId><version>3.5.1</version>
                  <configuration><archive><manifest>
                    <mainClass>com.shop.Main</mainClass><addClasspath>true</addClasspath>
                  </manifest></archive></configuration>
                </plugin>""")));
        build.main("shop", "text.Text.print();");
        build.write("shop/src/main/java/Tool.java", "class Tool { public static void main(String[] args) {} }");
        String configured = cullOnly.replace(
                "<executions>",
                SampleBuild.manual("xml").get(1).replace("<tolerance>1%</tolerance>", "") + "<executions>");
        build.write(
                "till/pom.xml", pom("till", parent + dependencies("dev.winnow.sample:text:1.0") + plugins(configured)));
        build.write("till/src/main/winnow.pro", "-include more.pro");
        build.write("till/src/main/more.pro", "");
        build.main("till", "System.out.print(\"till\");");

        assertThat(build.maven("-T", 3, "install").output())
                .contains("Skipped: text has no main class")
                .containsPattern("Installing .* to .*shop-1.0-culled.jar")
                .doesNotContain("thread-safe", "threadSafe");
        assertThat(build.runJar("shop/" + CULLED)).isEqualTo("txt");
        assertThat(build.runJar("till/target/till-1.0-culled.jar")).isEqualTo("till");
        assertThat(build.entries("shop/" + CULLED)).doesNotContain("text/Unused.class", "Tool.class");
        try (var jar = new JarFile(build.folder.resolve("shop/" + CULLED).toFile())) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path"))
                    .isNull();
        }

        build.write("till/src/main/more.pro", "-keep class text.ByRule");
        assertThat(build.maven("-T", 3, "package").output()).containsOnlyOnce("Up to date");
        assertThat(build.entries("till/target/till-1.0-culled.jar")).contains("text/ByRule.class");
    }

    @Test
    void aSpringBootJarStillServes() throws IOException {
        String repackage = """
                <plugin>
                  <groupId>org.springframework.boot</groupId><artifactId>spring-boot-maven-plugin</artifactId>
                  <version>3.3.5</version>
                  <executions><execution><goals><goal>repackage</goal></goals></execution></executions>
                </plugin>""";
        build.write(
                "pom.xml",
                pom(
                        "shop",
                        dependencies("org.springframework.boot:spring-boot-starter-web:3.3.5")
                                + plugins(repackage, declared)));
        build.write("src/main/java/com/shop/Main.java", """
                package com.shop;
                @org.springframework.boot.autoconfigure.SpringBootApplication
                public class Main {
                    public static void main(String[] args) throws Exception {
                        try (var app = org.springframework.boot.SpringApplication.run(
                                Main.class, "--server.address=127.0.0.1", "--server.port=0")) {
                            String port = app.getEnvironment().getProperty("local.server.port");
                            new java.net.URL("http://127.0.0.1:" + port + "/price").openStream().transferTo(System.out);
                        }
                    }
                }
                """);
        build.write("src/main/java/com/shop/Prices.java", """
                package com.shop;
                @org.springframework.web.bind.annotation.RestController
                class Prices {
                    @org.springframework.web.bind.annotation.GetMapping("/price")
                    java.util.Map<String, Integer> price() { return java.util.Map.of("tea", 3); }
                }
                """);
        String log = build.maven("package", "winnow:update-baseline").output();
        assertThat(log).contains("dependencies may need").doesNotContain("live code needs");
        assertThat(build.runJar(CULLED)).contains("{\"tea\":3}");
        assertThat(build.entries(CULLED)).contains("BOOT-INF/classes/com/shop/Prices.class");
        assertThat(Files.size(build.folder.resolve(CULLED)))
                .isLessThan(Files.size(build.folder.resolve("target/shop-1.0.jar")));
        assertThat(Files.size(build.folder.resolve("winnow-baseline.json"))).isLessThan(200_000);
    }

    @Test
    void theOtherGoalsExplainAuditAndBuild() throws IOException {
        Tools.program("cc");
        String surefire = "<plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>";
        build.write(
                "pom.xml",
                pom("shop", dependencies("org.junit.jupiter:junit-jupiter:5.14.5:test") + plugins(surefire, declared)));
        build.main(".", "System.out.print(\"open\"); if (args.length > 0) Class.forName(args[0]);");
        build.write("native/till.c", "/* com_shop_Till_ring__ */\nint till;\n");
        build.write(
                "src/main/java/com/shop/Till.java",
                "package com.shop; class Till { static void ring() {} static void count() {} }");
        build.write(
                "src/test/java/com/shop/TillTest.java",
                "package com.shop; class TillTest { @org.junit.jupiter.api.Test void counts() { Till.count(); } }");

        String log = build.mavenFails(
                "winnow:help",
                "winnow:record",
                "package",
                "winnow:why",
                "-Dwinnow.name=com.shop.Till.ring",
                "-Dwinnow.native=native",
                "winnow:size",
                "winnow:build",
                "winnow:audit");
        assertThat(log)
                .contains("winnow:update-baseline", "com.shop.Till.ring() is kept", "till.c:1")
                .containsPattern("-keep.* class com.shop.Till \\{ .*void count\\(\\);");
        assertThat(build.folder.resolve("target/shop-1.0-size.html")).content().contains("Till.ring()");
        assertThat(Run.of(build.folder.resolve("target/shop-1.0")).output()).isEqualTo("open");
    }

    @Test
    void aBadParameterFailsWithTheCommandLinesMessage() throws IOException {
        build.write("pom.xml", pom("shop", ""));
        build.main(".", "");
        String message =
                Run.winnow("cull", "--baseline", "b.json", "--tolerance", "ten").err();
        assertThat(build.mavenFails("compile", PLUGIN + ":cull", "-Dwinnow.tolerance=ten"))
                .contains(message.replace("error: ", "").strip());
        assertThat(build.mavenFails(PLUGIN + ":cull", "-Dwinnow.strict=yes"))
                .contains("strict is true or false, not 'yes'");

        build.write("src/main/java/Tool.java", "class Tool { public static void main(String[] args) {} }");
        assertThat(build.mavenFails("compile", PLUGIN + ":cull"))
                .contains("several classes have a main method: Tool and com.shop.Main");

        build.write("pom.xml", pom("shop", plugins("""
                <plugin>
                  <groupId>dev.winnow</groupId><artifactId>winnow-maven-plugin</artifactId><version>%s</version>
                  <configuration><baselin>b.json</baselin></configuration>
                </plugin>""".formatted(PrivateRepository.VERSION))));
        assertThat(build.mavenFails("winnow:cull")).contains("unknown parameter 'baselin'", "did you mean baseline?");
    }
}
