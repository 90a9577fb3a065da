package dev.winnow.cull.input;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The folders and jars inside a war or a Spring Boot jar that its container or launcher puts on the class path. A part
 * is known by its <i>place</i>: its name in the outer file, which for a folder ends in a slash.
 */
final class NestedParts {
    private static final List<String> CLASS_FOLDERS = List.of("BOOT-INF/classes/", "WEB-INF/classes/");
    private static final List<String> JAR_FOLDERS = List.of("BOOT-INF/lib/", "WEB-INF/lib/", "WEB-INF/lib-provided/");

    private NestedParts() {}

    /** In class path order. There are none unless one of them has code. */
    static Set<String> places(List<String> names) {
        Set<String> places = new LinkedHashSet<>();
        Set<String> jars = new LinkedHashSet<>();
        boolean hasCode = false;
        for (String name : names) {
            String place = placeOf(name);
            if (!place.isEmpty()) {
                (place.equals(name) ? jars : places).add(place);
                hasCode |= place.equals(name) || name.endsWith(".class");
            }
        }
        places.addAll(jars);
        return hasCode ? places : Set.of();
    }

    /** The place of the part that the file is, or lies in; empty if there is none. */
    static String placeOf(String name) {
        if (!name.startsWith("BOOT-INF/") && !name.startsWith("WEB-INF/")) {
            return "";
        }
        for (String folder : CLASS_FOLDERS) {
            if (name.startsWith(folder)) {
                return folder;
            }
        }
        return name.endsWith(".jar") && JAR_FOLDERS.contains(name.substring(0, name.lastIndexOf('/') + 1)) ? name : "";
    }

    static Container open(Container outer, String place) {
        Path path = path(outer, place);
        return place.endsWith("/") ? new Subfolder(outer, place, path) : Archive.inside(outer, place, path);
    }

    /** Stands for the part in messages. Inside a jar it is no path on the disk. */
    static Path path(Container outer, String place) {
        return EntryNames.resolve(outer instanceof Archive ? Path.of(outer.path() + "!") : outer.path(), place);
    }
}
