package dev.winnow.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedNamesTest {
    private static final String CAT = "#define CAT_(a, b) a##b\n#define CAT(a, b) CAT_(a, b)\n";

    @TempDir
    Path folder;

    private NativeIndex scan(String text) throws IOException {
        Files.writeString(folder.resolve("use.m"), text);
        return NativeIndex.scan(List.of(folder));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#define H(e) app_on##e##__\nH(Open)();",
                "  #  define H( e )  app_on ## e ## __\nH\n(\n Open\n)",
                "#define H(e) \\\n  app_\\\non## \\\r\n e#\\\n#__\nH(Open)",
                "#define H app_on ## Open__\nH",
                "#define H(a, e) app_on##e##__\nH(1 // , Close)\r, Open)",
                "#define H(a, e) app_on##e##__\nH(1, /**/Open/***/)",
                "#define H(a, e) app_on##e##__\nH(\"(\" '(' \"\", Open)",
                "#define H(a, e) app_on##e##__\nH(((1, 2), (3)), Open)",
                "#define H(e) /* a,\n b */ app_on##e##__ // c\nH(/* ), */ Open // ),\n)",
                "#define H(s, c, e) app_on##e##__\nH(\"\\\"),\\\\\", ')', Open)",
                "#define H(a, e) app_on##e##__\nH(f(1, (2, 3)), Open)",
                "#define H(a, b, c, d) a##b##c##d\nH(, app_on, , Open__)",
                "#define H(e) app_on##e\nH(Open__(1) + 2)",
                "#define H(e) e##Open__\nH(1 + app_on)",
                "#define H(e) app_on##e##__\n#define Open 1\nH(Open)",
                "#define H(e) app_on##e##__\n#define ALIAS H\nALIAS(Open)",
                "#define H(e) app_on##e##__\n#define G(e) log(#e); H(e)\nG(Open)",
                "#define H(e) app_on##e##__\n#define EVENTS(X) X(Close) X(Open)\nEVENTS(H)",
                "#define H(e) app_on##e##__\n#define SAME(x) x\nSAME(H)(Open)",
                "#define H(e) app_on##e##__\n#define APPLY(f, a) f a\nAPPLY(H, (Open))",
                "#define H(...) app_on##__VA_ARGS__\nH(Open__, 1, 2)",
                "#define H(e, rest...) app_on##e##__(rest)\nH(Open)",
                "#define G(a, e) app_on##e##__\n#define H(a, ...) G(a, ##__VA_ARGS__)\nH(1, Open)",
                "#define G(e) app_on##e##__\n#define H(e, ...) G(e, ##__VA_ARGS__)\nH(Open)",
                "#define G(e) app_on##e##__\n#define H(e, ...) G(e __VA_OPT__(, (1)))\nH(Open)",
                "#define G(a, e) app_on##e##__\n#define H(a, ...) G(a __VA_OPT__(,) __VA_ARGS__)\nH(1, Open)",
                CAT + "#define OWNER app_\nCAT(CAT(OWNER, onOpen), __)",
                CAT + "#define M2(e) app_on##e##__\nCAT(M, 2)(Open)",
                CAT + "#define PAIR app_on, Open__\n#define CALL(x) CAT(x)\nCALL(PAIR)",
                CAT + "#define SELF SELF app_on\nCAT(SELF, Open__)",
                CAT
                        + "#define NTH(a, b, c, n, ...) n\n#define COUNT(...) NTH(__VA_ARGS__, 3, 2, 1, 0)\n"
                        + "#define EACH1(f, x) f(x)\n#define EACH2(f, x, ...) f(x) EACH1(f, __VA_ARGS__)\n"
                        + "#define EACH3(f, x, ...) f(x) EACH2(f, __VA_ARGS__)\n#define H(e) app_on##e##__\n"
                        + "#define EACH(f, ...) CAT(EACH, COUNT(__VA_ARGS__))(f, __VA_ARGS__)\nEACH(H, A, B, Open)"
            })
    void findsWhatTheCompilerPastes(String text) throws Exception {
        assertThat(preprocess(text)).contains("app_onOpen__");
        assertThat(scan(text).identifiers()).contains("app_onOpen__");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#if 0\n#define H(e) app_on##e##__\n#else\n#define H(e) other##e\n#endif\nH(Open)",
                "//#define H(e) app_on##e##__\nH(Open)",
                "/* #define H(e) app_on##e##__ */ H(Open)",
                "/*\n#define H(e) app_on##e##__\n*/\n// it's off: H(Open)",
                "// #define H(e) \\\n//    app_on##e##__\nH(Open)",
                "#define H(a, e) app_on##e##__\n// H(1,\n//   Open)",
                "#define H(e) other##e // #define H(e) app_on##e##__\nH(Open)",
                "\ufeffH(Open)\r\n#define H(e) app_on##e##__",
                CAT + "#ifdef ELSEWHERE\n#define Open__ 1\n#endif\nCAT(app_on, Open__)",
            })
    void findsWhatABuildCouldSwitchOn(String text) throws IOException {
        assertThat(scan(text).identifiers()).contains("app_onOpen__");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#define H(e) app_on##e##__\nOpen H(Close) H",
                "#define H(e) app_on e##__\nH(Open)",
                "#define H(e) app_on##e##__\nH(Open, 2)",
                "#define H(e) app_on##e##__\nH(Open",
                "#define H (e) app_on##e##__\nH(Open)",
                "#defined H(e) app_on##e##__\nH(Open)",
                "#define H(e) app_on##e##__\n#define UNUSED H(Open)",
                "#define H(e) app_on##e##__\n#define E Open\nH(E)",
                "#define H(e) app_on###e\nH(Open__)",
                "#define H(a, b, c) a b##c\nH(app_on, , Open__)",
                "#define H(e) app_on\n##e\nH(Open__)"
            })
    void inventsNoName(String text) throws IOException {
        assertThat(scan(text).contains("app_onOpen__")).isFalse();
    }

    @Test
    void combinesDefinitionsAcrossFilesAndLocatesTheUse() throws IOException {
        Files.writeString(folder.resolve("a.h"), CAT + "#define OWNER app_\n#define EVENT Open");
        Files.writeString(
                folder.resolve("z.h"), "#define OWNER lib_\n#define EVENT Close\n#define H CAT(OWNER, EVENT)");
        Path later = Files.writeString(folder.resolve("v.c"), "app_Open");
        NativeIndex index = scan("\n\nH();\napp_Open");
        Location use = new Location(folder.resolve("use.m"), 3);
        for (String name : List.of("app_Open", "app_Close", "lib_Open", "lib_Close")) {
            assertThat(index.locate(name)).as(name).isEqualTo(use);
        }
        assertThat(index.locateAll("app_Open")).containsExactly(use, new Location(later, 1));
    }

    @Test
    void manyMacrosInTheArgumentsDoNotHideAName() throws IOException {
        StringBuilder text = new StringBuilder(CAT);
        List<String> names = new ArrayList<>();
        List<String> parameters = new ArrayList<>();
        StringBuilder body = new StringBuilder();
        for (int number = 0; number < 40; number++) {
            text.append("#define M%d x%d\n#define M%d y%d\n".formatted(number, number, number, number));
            names.add("M" + number);
            parameters.add("p" + number);
            body.append(" CAT_(wide_, p").append(number).append(')');
        }
        text.append("#define WIDE(" + String.join(",", parameters) + ")" + body + "\n");
        text.append("WIDE(" + String.join(",", names) + ")\nCAT(" + String.join(" ", names) + ", _long)");
        assertThat(scan(text.toString()).identifiers())
                .contains("wide_x39", "wide_y39", "wide_M39", "wide_y0", "x39_long", "y39_long", "M39_long");
    }

    @Test
    @Timeout(60)
    void macrosThatBlowUpDoNotHideTheOthers() throws IOException {
        StringBuilder text = new StringBuilder(CAT + "#define B0(x) x##x\n#define TWICE(x) CAT(x, x)\n");
        for (int level = 1; level <= 60; level++) {
            text.append("#define B%d(x) B%d(x) B%d(x x)\n".formatted(level, level - 1, level - 1));
        }
        for (int use = 0; use < 100; use++) {
            text.append("B60(u").append(use).append(")\n");
        }
        text.append("TWICE(".repeat(2_000)).append('a').append(")".repeat(2_000));
        text.append("\n// ").append("#define X ".repeat(20_000));
        text.append("\nCAT(app_on, Open__)\n").append("CAT(".repeat(2_000));
        assertThat(scan(text.toString()).identifiers()).contains("app_onOpen__", "aaaa");
    }

    @Test
    void findsEveryNameThatTheCompilerMakesOfRandomMacros() throws Exception {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int group = 0; group < 150; group++) {
            String prefix = "G" + group + "_";
            for (int macro = 0; macro < 4; macro++) {
                text.append("#define %sO%d w%d\n".formatted(prefix, macro, random.nextInt(100)));
                text.append("#define %sF%d(a, b) ".formatted(prefix, macro));
                text.append(expression(random, prefix, macro, List.of("a", "b", "a##b", "b##_##a", "k##a"), 2));
                text.append('\n');
            }
            text.append(expression(random, prefix, 4, List.of("x" + group, "y" + group), 2));
            text.append('\n');
        }
        List<String> names = preprocess(text.toString());
        assertThat(names.stream().filter(name -> text.indexOf(name) < 0)).hasSizeGreaterThan(50);
        assertThat(scan(text.toString()).identifiers()).containsAll(names);
    }

    @Test
    void survivesMangledText() throws IOException {
        String[] pieces = {
            "#define ",
            "F",
            "G",
            "a",
            "(",
            "(",
            ")",
            ",",
            "##",
            "#",
            "...",
            "__VA_ARGS__",
            "__VA_OPT__",
            " ",
            "\n",
            "\\\n",
            "\\",
            "\r",
            "/*",
            "*/",
            "//",
            "\"",
            "'",
            "\n#define F(a,...) ",
            "\n#define G(a) ",
            "F(",
            "G("
        };
        Random random = new Random(2);
        for (int round = 0; round < 1_500; round++) {
            StringBuilder text = new StringBuilder("plain ");
            for (int count = random.nextInt(60); count > 0; count--) {
                text.append(pieces[random.nextInt(pieces.length)]);
            }
            assertThat(scan(text.toString()).contains("plain")).as("%s", text).isTrue();
        }
    }

    /** An argument begins and ends with an identifier, so that the compiler accepts every paste. */
    private static String expression(Random random, String prefix, int macros, List<String> leaves, int depth) {
        String leaf = leaves.get(random.nextInt(leaves.size()));
        if (macros == 0 || depth == 0 || random.nextInt(4) == 0) {
            return random.nextInt(4) == 0 ? prefix + "O" + random.nextInt(4) : leaf;
        }
        return "%sF%d(%s, %s e)"
                .formatted(
                        prefix,
                        random.nextInt(macros),
                        leaf,
                        "s " + expression(random, prefix, macros, leaves, depth - 1));
    }

    /** Returns the identifiers in the C compiler's expansion of the text. */
    private List<String> preprocess(String text) throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve("oracle.txt"), text + "\n");
        Process compiler = new ProcessBuilder(
                        System.getenv().getOrDefault("CC", "cc"), "-E", "-P", "-w", "-xc", source.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(compiler.getInputStream().readAllBytes(), UTF_8);
        assertThat(compiler.waitFor()).as(output).isZero();
        return Pattern.compile("\\w+")
                .matcher(output)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
