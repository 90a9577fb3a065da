package dev.winnow.endtoend.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Program;
import dev.winnow.cull.Target;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Locales, zones, charsets and bundles. One executable serves all the tests. */
class LocalesTest {
    private static final Path ZIC = Path.of("/usr/sbin/zic");

    private static ProgramToTranslate program;
    private static Path executable;
    private static Path locales;

    @TempDir
    Path folder;

    @BeforeAll
    static void build(@TempDir Path scratch) throws IOException {
        program = ProgramToTranslate.ofResource("programs/locales", scratch);
        executable = program.build(Toolchain.CLANG_O0);
        locales = Files.createDirectory(scratch.resolve("installed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cases", "formats", "unicode", "charsets", "bundles", "zone-names"})
    void printsWhatHotSpotPrints(String part) {
        // The system may know newer zones than the JDK, and this folder has none.
        assertSame(Map.of("TZDIR", folder.toString()), part);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Asia/Tokyo", ":US/Eastern", "posix/Europe/Dublin", "GMT+3", "AAA-5:30"})
    void theDefaultZoneIsHotSpots(String zone) {
        assertSame(Map.of("TZ", zone), "defaults");
    }

    @Test
    void theDefaultLocaleIsHotSpots() {
        assertSame(installed("tr_TR"), "defaults");
        assertSame(Map.of("LC_ALL", "xx_YY.UTF-8"), "defaults");
        assertSame(installed("de_AT"), "user");
    }

    @Test
    void aDefaultLocaleThatWasLeftOutHasTheSystemsData() {
        assertThat(Run.of(installed("fi_FI"), executable, "user").output()).matches("""
                1\\{(a0|202f)}234,50 hein\\{e4}kuu(ta)? tiistai \\| 18.07.2023 \\| GMT \\| 2
                UnsupportedOperationException .* --locales fi, .*
                """);
    }

    @Test
    void whatWasLeftOutNamesItsOption() {
        assertThat(Run.of(executable, "locale", "fi-FI").output())
                .startsWith("UnsupportedOperationException")
                .contains("--locales fi", "locales = fi in winnow.properties");
        assertSame(Map.of(), "locale", "de-CH");
        assertSame(Map.of(), "locale", "zz");
        List<String> lines =
                Run.of(executable, "charset", "Big5").output().lines().toList();
        assertThat(lines.get(0)).isEqualTo("true");
        assertThat(lines.subList(1, 4)).allMatch(line -> line.contains("--charsets Big5"));
        assertThat(lines.subList(2, 4)).allMatch(line -> line.startsWith("UnsupportedEncodingException"));
    }

    @Test
    void dataStaysForWhatTheProgramOrAnOptionNames() throws IOException {
        ProgramToTranslate small = ProgramToTranslate.ofMain("""
                package app;
                import java.util.Locale;
                class Markup { static String[] tags = {"tr", "th"}; }
                public class Main {
                    static Locale of(String language) { return new Locale(language); }
                    static Object dead() { return Locale.KOREA + "GBK"; }
                    public static void main(String[] args) throws Exception {
                        System.out.printf(args.length > 0 ? of("fi") : Locale.ITALY, "%,d " + Markup.tags, 1000);
                        "pt-BR".getBytes(args.length > 0 ? args[0] : "text/html; charset=Big5");
                    }
                }""", folder);
        assertThat(kept(small, options -> options))
                .contains("FormatData_fi", "FormatData_it_CH", "FormatData_pt", "Big5", "KOI8_R")
                .doesNotContain("FormatData_tr", "FormatData_ko", "FormatData_sv", "LocaleNames_fi", "GBK", "EUC_KR");
        assertThat(kept(small, options -> options.locales("SV_se, ko").charsets("euc-kr")))
                .contains("FormatData_sv", "FormatData_ko", "EUC_KR");
        assertThatThrownBy(() -> kept(small, options -> options.locales("german")))
                .hasMessageContaining("unknown locale 'german'");
        assertThatThrownBy(() -> kept(small, options -> options.charsets("Shift JIS")))
                .hasMessageContaining("unknown charset 'Shift'");
    }

    /** Under a name that the JDK lacks, a zone has nothing but its file. */
    @ParameterizedTest
    @ValueSource(strings = {"slim", "fat"})
    void aSystemsFileGivesTheRulesThatTheJdkHas(String form) throws IOException {
        List<String> zones = List.of(
                "Europe/Paris",
                "Europe/Dublin",
                "America/New_York",
                "America/Nuuk",
                "America/Santiago",
                "Africa/Cairo",
                "Asia/Jerusalem",
                "Asia/Kolkata",
                "Australia/Lord_Howe",
                "Pacific/Chatham");
        zic("-b", form, "-d", folder.resolve("Copy"), "/usr/share/zoneinfo/tzdata.zi");
        Files.writeString(
                folder.resolve("zone.tab"),
                zones.stream().map(id -> "XX\t0\tCopy/" + id + "\n").collect(Collectors.joining()));
        Object[] copies = Stream.concat(Stream.of("zones"), zones.stream().map("Copy/"::concat))
                .toArray();
        TestProgram.assertSameLines(
                Run.of(Map.of("TZDIR", folder.toString()), executable, copies)
                        .output()
                        .replace("Copy/", ""),
                program.onHotSpot(Stream.concat(Stream.of("zones"), zones.stream())
                                .toArray(String[]::new))
                        .output());
    }

    @Test
    void theSystemsRulesPrevailUnlessTheirFileIsDamaged() throws IOException {
        zic("-d", folder, Files.writeString(folder.resolve("law.zi"), "Zone Europe/Paris 1 - CET 2020\n 5:30 - NEW\n"));
        Files.writeString(folder.resolve("Europe/Rome"), "TZif2 and no more");
        Map<String, String> environment = Map.of("TZDIR", folder.toString());
        assertThat(Run.of(environment, executable, "zones", "Europe/Paris").output())
                .isEqualTo("Europe/Paris | 330 | +05:30\n");
        assertSame(environment, "zones", "Europe/Rome", "Europe/Oslo");
    }

    private static void assertSame(Map<String, String> environment, String... arguments) {
        TestProgram.assertSameLines(
                Run.of(environment, executable, arguments).output(),
                program.onHotSpot(environment, arguments).output());
    }

    private static Map<String, String> installed(String locale) {
        Tools.require(Files.isDirectory(Path.of("/usr/share/i18n/locales")), "the sources of the C library's locales");
        Run.of(Tools.program("localedef"), "-i", locale, "-f", "UTF-8", locales.resolve(locale + ".UTF-8"))
                .succeeded();
        return Map.of("LOCPATH", locales.toString(), "LC_ALL", locale + ".UTF-8", "TZ", "UTC");
    }

    private static void zic(Object... arguments) {
        Tools.require(Files.isExecutable(ZIC), "zic");
        Run.of(ZIC, arguments).succeeded();
    }

    private static List<String> kept(TestProgram program, UnaryOperator<Program.Builder> options) {
        Program.Builder builder =
                Program.builder().input(program.classes()).mainClass("app.Main").target(Target.HOST);
        return Analysis.of(options.apply(builder).build()).reachability().marks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.INSTANTIATED)
                .map(mark -> ((ClassInfo) mark.item()).name().replaceAll(".*/", ""))
                .toList();
    }
}
