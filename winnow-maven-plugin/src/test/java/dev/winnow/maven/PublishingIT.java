package dev.winnow.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.PrivateRepository;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What Maven Central asks of each artifact. The profile {@code release} runs this. */
@Tag("release")
class PublishingIT {
    static Stream<String> modules() {
        return Stream.concat(SampleBuild.MODULES.stream(), Stream.of("cli/codenameone"));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void hasALicenceSourcesJavadocAndAName(String module) throws IOException {
        boolean isWrapper = module.equals("cli/codenameone");
        String jar =
                module + "/target/" + (isWrapper ? "winnow-codenameone" : module) + "-" + PrivateRepository.VERSION;
        assertThat(entries(jar + ".jar")).contains("META-INF/LICENSE");
        assertThat(entries(jar + "-sources.jar")).anyMatch(name -> name.endsWith(isWrapper ? "README.txt" : ".java"));
        assertThat(entries(jar + "-javadoc.jar")).contains(isWrapper ? "README.txt" : "index.html");
        assertThat(Files.readString(Tools.packaged(module + "/pom.xml"))).contains("\n  <name>", "\n  <description>");
    }

    @Test
    void theParentHasWhatAllInherit() throws IOException {
        assertThat(Files.readString(Tools.packaged("pom.xml")))
                .contains("\n  <name>", "\n  <url>", "\n  <licenses>", "\n  <developers>", "\n  <scm");
    }

    private static List<String> entries(String jar) throws IOException {
        try (ZipFile zip = new ZipFile(Tools.packaged(jar).toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
