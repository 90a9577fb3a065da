package dev.winnow.ios;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.rules.KeepRules;
import dev.winnow.symbols.NativeIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * The inputs' native sources and resources, by the names that they get in the app. Folders are flattened, except for
 * bundles and data models. Of files with one name, the last of those with the best {@link Claim} stays. Names that a Mac
 * cannot tell apart are one name.
 */
final class AppFiles {
    /** What documents the code or serves its compiler, one for each package. */
    private static final List<String> NOTE_ENDINGS = List.of(
            "/package.html",
            "/overview.html",
            "/overview.adoc",
            "/package-list",
            "/packageinfo",
            ".java",
            ".kt",
            ".kotlin_builtins",
            ".kotlin_metadata",
            ".kotlin_module",
            ".knm",
            "/thumbs.db",
            "/desktop.ini");

    private final Map<String, AppFile> byMacName = new HashMap<>();
    private final List<Resource> privacyManifests = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** How good a file's claim to its name is, from the worst to the best. */
    private enum Claim {
        /** Most jars bring a manifest, a licence and a pom.xml, and no app asks for them. */
        JAR_METADATA,
        /** Nor for the notes that libraries have beside their classes. */
        NOTE,
        NESTED,
        /** Codename One loads resources from the top folder only, so this is the file that other platforms give. */
        TOP
    }

    private record AppFile(String name, Path source, Claim claim) {}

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

    /** Whether the project will compile the file with that name in the app, or its code may include it. */
    static boolean isNativeSource(String name) {
        return name.indexOf('/') < 0 && NativeIndex.isSource(name);
    }

    List<Path> nativeSources() {
        List<Path> sources = new ArrayList<>();
        for (Map.Entry<String, Path> file : sourcesByName().entrySet()) {
            if (isNativeSource(file.getKey())) {
                sources.add(file.getValue());
            }
        }
        return sources;
    }

    /** These are not copied, since they all count. */
    List<Resource> privacyManifests() {
        return privacyManifests;
    }

    /** Drops the files whose names winnow needs for its own. */
    void giveWayTo(Collection<String> names) {
        for (String name : names) {
            AppFile dropped = byMacName.remove(macName(name));
            if (dropped != null) {
                warnings.add(dropped.source + " is left out, because winnow writes its own " + name);
            }
        }
    }

    Map<String, Path> sourcesByName() {
        Map<String, Path> sources = new TreeMap<>();
        for (AppFile file : byMacName.values()) {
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
        if (name.equalsIgnoreCase(PrivacyManifest.FILE)) {
            privacyManifests.add(resource);
        } else if (name.equals(Settings.FILE)) {
            warnings.add(resource.location() + " has no effect, since a resource may come from any library"
                    + "\n  if these are the app's settings, move them beside its pom.xml");
        } else if (!flattened || !KeepRules.holdsRules(entry)) {
            Claim nested = flattened && isNote(entry) ? Claim.NOTE : Claim.NESTED;
            nested = entry.startsWith("META-INF/") ? Claim.JAR_METADATA : nested;
            add(new AppFile(
                    name, EntryNames.resolve(resource.input(), entry), name.equals(entry) ? Claim.TOP : nested));
        }
    }

    private void add(AppFile file) {
        String key = macName(file.name);
        AppFile earlier = byMacName.putIfAbsent(key, file);
        if (earlier == null) {
            return;
        }
        boolean wins = file.claim.compareTo(earlier.claim) >= 0;
        AppFile winner = wins ? file : earlier;
        AppFile loser = wins ? earlier : file;
        byMacName.put(key, winner);
        if (loser.claim.compareTo(Claim.NOTE) > 0 && differ(loser.source, winner.source)) {
            warnings.add(loser.source + " is left out, because " + winner.source + " has the same name in the app");
        }
    }

    private static boolean isNote(String entry) {
        String path = "/" + entry.toLowerCase(Locale.ROOT);
        for (String ending : NOTE_ENDINGS) {
            if (path.endsWith(ending)) {
                return true;
            }
        }
        return path.contains("/doc-files/") || isLegalNotice(path);
    }

    private static boolean isLegalNotice(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        String bare = name.endsWith(".txt") || name.endsWith(".md") ? name.substring(0, name.lastIndexOf('.')) : name;
        return List.of("copying", "licence", "license", "notice", "readme").contains(bare);
    }

    /** A Mac's file system ignores letter case, and whether an accent is part of its letter. */
    private static String macName(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) > Byte.MAX_VALUE) {
                return Normalizer.normalize(lowerCase, Normalizer.Form.NFD);
            }
        }
        return lowerCase;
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
