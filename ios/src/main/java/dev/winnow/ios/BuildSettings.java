package dev.winnow.ios;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The settings of the project and of its target. The build plugin finds those marked as anchors by their exact text,
 * and loses its edit silently if one changes. It adds OTHER_LDFLAGS and ENABLE_BITCODE itself.
 */
final class BuildSettings {
    static final String DEBUG = "Debug";
    static final String RELEASE = "Release";

    /** The text that the plugin replaces with the app's target. No code compiles for it. */
    private static final String PLUGINS_DEPLOYMENT_TARGET = "5.1.1";
    /** The lowest that Xcode 27 takes. */
    private static final String OWN_DEPLOYMENT_TARGET = "15.0";

    /** The names that Xcode defines in small letters. */
    private static final List<String> SMALL_NAMES = List.of("arch", "inherited", "value", "variant");

    private BuildSettings() {}

    /**
     * Keeps text from being taken for a setting's name: Xcode fills in {@code $(NAME)} and {@code $NAME} in settings,
     * in paths and in Info.plist, and reads two dollar signs as one. It leaves all other dollar signs alone.
     */
    static String literal(String text) {
        StringBuilder literal = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            literal.append(text.charAt(i));
            if (text.charAt(i) == '$' && i + 1 < text.length() && mayBeName(text.substring(i + 1))) {
                literal.append('$');
            }
        }
        return literal.toString();
    }

    private static boolean mayBeName(String afterDollar) {
        for (String name : SMALL_NAMES) {
            if (afterDollar.startsWith(name)) {
                return true;
            }
        }
        char first = afterDollar.charAt(0);
        return (first >= 'A' && first <= 'Z') || "$({[_".indexOf(first) >= 0;
    }

    static Map<String, Object> ofProject(App app, Set<FileKind> kinds, String configuration) {
        Map<String, Object> settings = new TreeMap<>();
        // Anchors.
        settings.put("ARCHS", "$(ARCHS_STANDARD)");
        settings.put("CLANG_ENABLE_MODULES", "NO");
        settings.put("COPY_PHASE_STRIP", configuration.equals(DEBUG) ? "NO" : "YES");
        settings.put("IPHONEOS_DEPLOYMENT_TARGET", app.byPlugin() ? PLUGINS_DEPLOYMENT_TARGET : OWN_DEPLOYMENT_TARGET);
        settings.put("SDKROOT", "iphoneos");

        settings.put("ALWAYS_SEARCH_USER_PATHS", "NO");
        settings.put("CLANG_CXX_LANGUAGE_STANDARD", "gnu++0x");
        settings.put("CLANG_CXX_LIBRARY", "libc++");
        // The port retains and releases by hand.
        settings.put("CLANG_ENABLE_OBJC_ARC", "NO");
        settings.put("CODE_SIGN_IDENTITY[sdk=iphoneos*]", "iPhone Developer");
        settings.put("DEBUG_INFORMATION_FORMAT", configuration.equals(DEBUG) ? "dwarf" : "dwarf-with-dsym");
        settings.put("GCC_C_LANGUAGE_STANDARD", "c99");
        settings.put(
                "LIBRARY_SEARCH_PATHS",
                List.of("$(inherited)", oneWord("$(PROJECT_DIR)/" + literal(app.sourceFolder()))));
        settings.put("TARGETED_DEVICE_FAMILY", app.deviceFamily());
        addWarnings(settings);
        if (kinds.contains(FileKind.SWIFT)) {
            // Where Xcode puts those of Swift's libraries that an older iOS lacks.
            settings.put("LD_RUNPATH_SEARCH_PATHS", List.of("$(inherited)", "@executable_path/Frameworks"));
            settings.put("SWIFT_OPTIMIZATION_LEVEL", configuration.equals(DEBUG) ? "-Onone" : "-O");
        }
        if (configuration.equals(DEBUG)) {
            settings.put("GCC_DYNAMIC_NO_PIC", "NO");
            settings.put("GCC_OPTIMIZATION_LEVEL", "0");
            settings.put("GCC_PREPROCESSOR_DEFINITIONS", List.of("DEBUG=1", "$(inherited)"));
            settings.put("GCC_SYMBOLS_PRIVATE_EXTERN", "NO");
            settings.put("ONLY_ACTIVE_ARCH", "YES");
        } else {
            settings.put("ENABLE_NS_ASSERTIONS", "NO");
            settings.put("GCC_OPTIMIZATION_LEVEL", "3");
            settings.put("VALIDATE_PRODUCT", "YES");
        }
        return settings;
    }

    static Map<String, Object> ofTarget(App app, Set<FileKind> kinds) {
        Map<String, Object> settings = new TreeMap<>();
        // Anchors.
        settings.put("ASSETCATALOG_COMPILER_APPICON_NAME", "AppIcon");
        settings.put("ASSETCATALOG_COMPILER_LAUNCHIMAGE_NAME", "LaunchImage");
        settings.put("PRODUCT_NAME", "$(TARGET_NAME)");

        settings.put("GCC_PRECOMPILE_PREFIX_HEADER", "YES");
        settings.put("GCC_PREFIX_HEADER", literal(app.sourceFolder() + "/" + app.prefixHeader()));
        settings.put("INFOPLIST_FILE", literal(app.sourceFolder() + "/" + app.infoPlist()));
        settings.put("WRAPPER_EXTENSION", "app");
        // Some plugins set these two on the project. Here they neither repeat a key nor take an anchor away.
        if (kinds.contains(FileKind.SWIFT)) {
            settings.put("SWIFT_VERSION", "5.0");
        }
        if (kinds.contains(FileKind.METAL)) {
            // The port's Metal renderer imports modules, and relies on them to link its frameworks.
            settings.put("CLANG_ENABLE_MODULES", "YES");
        }
        return settings;
    }

    private static void addWarnings(Map<String, Object> settings) {
        settings.put("CLANG_WARN_DIRECT_OBJC_ISA_USAGE", "YES_ERROR");
        settings.put("CLANG_WARN_OBJC_ROOT_CLASS", "YES_ERROR");
        settings.put("GCC_WARN_ABOUT_RETURN_TYPE", "YES_ERROR");
        // The plugin's glue returns pointers as long, which is an error in recent compilers unless this is off.
        settings.put("CLANG_WARN_INT_CONVERSION", "NO");
        settings.put("CLANG_WARN_EMPTY_BODY", "NO");
        settings.put("CLANG_WARN_ENUM_CONVERSION", "NO");
        settings.put("CLANG_WARN__DUPLICATE_METHOD_MATCH", "NO");
        settings.put("GCC_WARN_UNUSED_VARIABLE", "NO");
    }

    /** Xcode splits each item of a list of paths again, as a shell would. */
    private static String oneWord(String path) {
        boolean splits = path.contains(" ") || path.contains("\t") || path.contains("\"") || path.contains("'");
        return splits ? '"' + path.replace("\"", "\\\"") + '"' : path;
    }
}
