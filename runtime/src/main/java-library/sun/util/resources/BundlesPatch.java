package sun.util.resources;

import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import jdk.internal.access.JavaUtilResourceBundleAccess;
import jdk.internal.access.SharedSecrets;

/** Chains the JDK's bundles of locale data, from those that the cull kept. */
abstract class BundlesPatch {
    @Removed
    private static ResourceBundle NONEXISTENT_BUNDLE;

    @Removed
    private static ConcurrentMap<?, ?> cacheList;

    @Removed
    private static java.lang.ref.ReferenceQueue<?> referenceQueue;

    @Existing
    private static JavaUtilResourceBundleAccess bundleAccess = SharedSecrets.getJavaUtilResourceBundleAccess();

    /** By base name and locale, and by the names of a bundle and its parents. */
    private static final ConcurrentMap<String, ResourceBundle> LOADED = new ConcurrentHashMap<>();

    public static ResourceBundle of(String baseName, Locale locale, Bundles.Strategy strategy) {
        String key = baseName + " for " + locale;
        ResourceBundle bundle = LOADED.get(key);
        if (bundle == null) {
            bundle = load(baseName, locale, strategy);
            LOADED.put(key, bundle);
        }
        return bundle;
    }

    private static ResourceBundle load(String baseName, Locale locale, Bundles.Strategy strategy) {
        List<Locale> candidates = strategy.getCandidateLocales(baseName, locale);
        ResourceBundle chain = null;
        String names = "";
        String leftOut = null;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Locale candidate = candidates.get(i);
            String name = strategy.toBundleName(baseName, candidate);
            ResourceBundle bundle = LOADED.get(names + name);
            if (bundle == null && (bundle = make(name, candidate.getLanguage())) != null) {
                LOADED.put(names + name, link(bundle, chain, baseName, candidate));
            }
            if (bundle != null) {
                chain = bundle;
                names += name;
            } else if (name.contains(".ext.") && isCulled(baseName) && !isKept(candidate.getLanguage())) {
                leftOut = candidate.getLanguage();
            }
        }
        if (leftOut != null) {
            ResourceBundle system = SystemBundle.standingIn(baseName, locale, leftOut);
            chain = system == null ? chain : link(system, chain, baseName, locale);
        }
        if (chain == null) {
            throw new MissingResourceException(
                    "Can't find bundle for base name " + baseName + ", locale " + locale, baseName + "_" + locale, "");
        }
        return chain;
    }

    private static boolean isCulled(String baseName) {
        return !baseName.endsWith("CollationData") && !baseName.contains("BreakIterator");
    }

    private static boolean isKept(String language) {
        return Vm.classNamed("jdk.internal.data.language.all") != null
                || Vm.classNamed("jdk.internal.data.language.".concat(language)) != null;
    }

    private static ResourceBundle make(String name, String language) {
        Object bundle = Vm.make(name);
        return (ResourceBundle) (bundle != null ? bundle : Vm.make(withOtherCode(name, language)));
    }

    /** Three languages have an old code and a new one, and a bundle may have either. */
    static String withOtherCode(String bundleName, String language) {
        String other =
                switch (language) {
                    case "he" -> "iw";
                    case "iw" -> "he";
                    case "id" -> "in";
                    case "in" -> "id";
                    case "yi" -> "ji";
                    case "ji" -> "yi";
                    default -> language;
                };
        int at = bundleName.concat("_").lastIndexOf("_" + language + "_");
        return at < 0
                ? bundleName
                : bundleName.substring(0, at + 1) + other + bundleName.substring(at + 1 + other.length());
    }

    public static String toOtherBundleName(String baseName, String bundleName, Locale locale) {
        return withOtherCode(bundleName, locale.getLanguage());
    }

    private static ResourceBundle link(ResourceBundle bundle, ResourceBundle parent, String baseName, Locale locale) {
        if (parent != null && bundleAccess.getParent(bundle) == null) {
            bundleAccess.setParent(bundle, parent);
        }
        bundleAccess.setLocale(bundle, locale);
        bundleAccess.setName(bundle, baseName);
        return bundle;
    }
}
