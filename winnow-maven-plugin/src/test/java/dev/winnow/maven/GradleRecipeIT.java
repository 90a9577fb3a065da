package dev.winnow.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's recipe, as it stands there, on real Gradle. */
class GradleRecipeIT {
    @TempDir
    Path temporary;

    @Test
    void cullsOnlyAfterAChangeAndGuardsTheResult() throws IOException {
        try (SampleBuild build = new SampleBuild(temporary)) {
            build.write("settings.gradle.kts", "rootProject.name = \"shop\"");
            build.write("build.gradle.kts", """
                    plugins { application }
                    repositories { mavenLocal() }
                    dependencies {
                        implementation("commons-io:commons-io:2.22.0")
                        compileOnly("info.picocli:picocli:4.7.7")
                    }
                    application { mainClass = "com.shop.Main" }
                    """ + String.join("", SampleBuild.manual("kotlin")));
            String statements = """
                    System.out.print(org.apache.commons.io.FilenameUtils.getExtension("a.txt"));
                    if (args.length > 0) new picocli.CommandLine(args);
                    """;
            build.main(".", statements);
            String culled = "build/libs/shop-culled.jar";

            assertThat(gradle(build, "-PupdateBaseline").succeeded().err()).doesNotContain("live code needs");
            assertThat(build.runJar(culled)).isEqualTo("txt");
            assertThat(build.entries(culled))
                    .doesNotContain("picocli/CommandLine.class", "org/apache/commons/io/input/Tailer.class");
            assertThat(gradle(build, "-PupdateBaseline").output()).contains(":cull UP-TO-DATE");

            build.main(".", statements + "org.apache.commons.io.EndianUtils.swapInteger(1);");
            Run grown = gradle(build);
            assertThat(grown.status()).isEqualTo(1);
            assertThat(grown.out()).contains("com.shop.Main keeps 1 more method and 1 more class");
        }
    }

    private Run gradle(SampleBuild build, Object... options) {
        return Run.in(
                build.folder,
                Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "GRADLE_USER_HOME", temporary.resolve("gradle").toString()),
                Tools.program("gradle"),
                "--no-daemon",
                "--console=plain",
                "--configuration-cache",
                "--warning-mode=fail",
                "-Dorg.gradle.jvmargs=" + SampleBuild.SHORT_RUN,
                build.repository.option(),
                "cull",
                options);
    }
}
