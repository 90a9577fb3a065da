package dev.winnow.ios;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.input.Resource;
import dev.winnow.symbols.NativeIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The inputs' native sources and resources, by the names that they get in the app. Folders are flattened, except for
 * bundles and data models. Of files with one name the last wins; so it does where only letter case differs, since a
 * Mac holds only one of them.
 */
final class AppFiles {
    /** Every jar that Maven has made brings these. */
    private static final Set<String> ALWAYS_CLASHING = Set.of("manifest.mf", "pom.xml", "pom.properties");

    private final Map<String, AppFile> byLowerCaseName = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();

    private record AppFile(String name, Path source) {}

    /** Takes the resources in the order of their inputs. */
    AppFiles(List<Resource> resources) {
        for (int start = 0, end = 0; start < resources.size(); start = end) {
            Path input = resources.get(start).input();
            Map<String, Resource> inWalkOrder = new TreeMap<>();
            for (; end < resources.size() && resources.get(end).input().equals(input); end++) {
                inWalkOrder.put(walkOrder(resources.get(end).name()), resources.get(end));
            }
            for (Resource resource : inWalkOrder.values()) {
                add(resource);
            }
        }
    }

    /** Whether an input's file stays as it is, or is left out, even if it is a class file. */
    static boolean isData(String entry) {
        return isHidden(entry) || startOfWholeFolder(entry) >= 0;
    }

    /** The native code that the project will compile, or that such code may include. */
    List<Path> nativeSources() {
        List<Path> sources = new ArrayList<>();
        for (AppFile file : byLowerCaseName.values()) {
            if (file.name.indexOf('/') < 0 && NativeIndex.isSource(file.name)) {
                sources.add(file.source);
            }
        }
        return sources;
    }

    /** Drops the files whose names winnow needs for its own. */
    void giveWayTo(Collection<String> names) {
        for (String name : names) {
            AppFile dropped = byLowerCaseName.remove(name.toLowerCase(Locale.ROOT));
            if (dropped != null) {
                warnings.add(dropped.source + " is left out, because winnow writes its own " + name);
            }
        }
    }

    Map<String, Path> sourcesByName() {
        Map<String, Path> sources = new TreeMap<>();
        for (AppFile file : byLowerCaseName.values()) {
            sources.put(file.name, file.source);
        }
        return sources;
    }

    List<String> warnings() {
        return warnings;
    }

    private void add(Resource resource) {
        String entry = resource.name();
        int wholeFolder = startOfWholeFolder(entry);
        boolean flattened = wholeFolder < 0;
        if (flattened ? isHidden(entry) || entry.endsWith(".class") : isHidden(entry.substring(0, wholeFolder + 1))) {
            return;
        }
        String name = entry.substring(flattened ? entry.lastIndexOf('/') + 1 : wholeFolder);
        String key = name.toLowerCase(Locale.ROOT);
        AppFile file = new AppFile(name, EntryNames.resolve(resource.input(), entry));
        AppFile loser = byLowerCaseName.put(key, file);
        if (loser != null && !ALWAYS_CLASHING.contains(key) && differ(loser.source, file.source)) {
            warnings.add(loser.source + " is left out, because " + file.source + " has the same name in the app");
        }
    }

    private static boolean differ(Path one, Path other) {
        try {
            return Files.mismatch(one, other) >= 0;
        } catch (IOException e) {
            throw FileFailures.cannotRead(one + " or " + other, e);
        }
    }

    /** Sorts a folder's files before its folders. */
    private static String walkOrder(String entry) {
        int nameStart = entry.lastIndexOf('/') + 1;
        return entry.substring(0, nameStart) + '\0' + entry.substring(nameStart);
    }

    private static boolean isHidden(String entry) {
        return entry.startsWith(".") || entry.contains("/.");
    }

    /** Where the outermost folder starts that is copied whole, or -1. */
    private static int startOfWholeFolder(String entry) {
        int bundle = entry.indexOf(".bundle/");
        int model = entry.indexOf(".xcdatamodeld/");
        int ending = bundle < 0 || (model >= 0 && model < bundle) ? model : bundle;
        return ending < 0 ? -1 : entry.lastIndexOf('/', ending) + 1;
    }
}
