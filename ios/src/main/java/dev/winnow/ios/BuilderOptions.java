package dev.winnow.ios;

import dev.winnow.cull.message.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the build plugin may ask of a translator and winnow cannot do. Left undone, each would give an app that lacks a
 * feature, from a build that reports success.
 */
public final class BuilderOptions {
    private static final Set<String> OTHER_TARGETS =
            Set.of("clean", "csharp", "javascript", "linux", "macos", "windows");

    /** Winnow checks casts and native methods anyway. */
    private static final Set<String> HONOURED = Set.of("cn1.checkedCasts", "parparvm.nativeVerify");

    private static final Set<String> OFF = Set.of("", "false", "off");

    private BuilderOptions() {}

    /** Whether this is what ParparVM takes as its first argument for another platform. */
    public static boolean isOtherTarget(String word) {
        return OTHER_TARGETS.contains(word.toLowerCase(Locale.ROOT));
    }

    static BadInputException refusalOfTarget(String target) {
        return Releases.refusal("winnow builds only for ios, and this build asks for the target '" + target + "'"
                + "\n  the dependency on winnow belongs in ios/pom.xml, and in no pom.xml that other platforms use");
    }

    /**
     * The plugin passes each of its switches in every build, and turns it on only for an app that needs it. So one
     * that is on and that winnow does not know is refused as well.
     *
     * @return warnings about what may not work
     */
    static List<String> check(Properties properties, Path output) {
        List<String> warnings = new ArrayList<>();
        for (String name : new TreeSet<>(properties.stringPropertyNames())) {
            String value = properties.getProperty(name, "").strip().toLowerCase(Locale.ROOT);
            boolean isOption = name.startsWith("cn1.") || name.startsWith("parparvm.");
            if (isOption && !HONOURED.contains(name) && !OFF.contains(value)) {
                String option = "-D" + name + "=" + properties.getProperty(name);
                if (value.equals("true")) {
                    throw Releases.refusal(cause(name, option));
                }
                warnings.add(Releases.withAdvice("winnow does not know the build's " + option + ", and ignores it"));
            }
        }
        if (output.endsWith("vpntunnelvm")) {
            throw Releases.refusal(
                    "the app has a VPN tunnel extension, which winnow cannot build"
                            + "\n  an extension may not hold the iOS port, and winnow keeps all that the port's native code names");
        }
        if (isWatchRun(output)) {
            warnings.add(Releases.withAdvice("winnow's code needs 64-bit pointers, so the watch app compiles"
                    + " for arm64 and the simulator, and not for arm64_32"));
        }
        return warnings;
    }

    /** Whether this is the second translation of one build, which starts from the watch app's main class. */
    static boolean isWatchRun(Path output) {
        return output.endsWith("watchvm");
    }

    private static String cause(String name, String option) {
        return switch (name) {
            case "cn1.sqlcipher" -> "the app encrypts a database (" + option + "), and winnow has no SQLite that can";
            case "cn1.sqlite" ->
                "the app needs ParparVM's own SQLite (" + option + "), and winnow links only the system's";
            case "cn1.onDeviceDebug" ->
                "the build asks for the on-device debugger (" + option + "), which winnow does not have"
                        + "\n  to build without it, remove the build hint ios.onDeviceDebug";
            default ->
                "the build asks for " + option + ", which winnow does not know"
                        + "\n  if the app can do without it, set CN1_TRANSLATOR_OPTS=-D" + name + "=false";
        };
    }
}
