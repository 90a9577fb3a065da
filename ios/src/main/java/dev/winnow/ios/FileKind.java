package dev.winnow.ios;

import java.util.List;

/**
 * What Xcode does with a file, by its case-sensitive ending. The table is ParparVM's, which apps have come to rely
 * on: C is compiled as Objective-C, and what it does not list is a resource.
 */
enum FileKind {
    OBJECTIVE_C("sourcecode.c.objc", Place.SOURCES, List.of(Phase.SOURCES), ".m", ".c"),
    OBJECTIVE_CPP("sourcecode.cpp.objc", Place.SOURCES, List.of(Phase.SOURCES), ".mm", ".cpp"),
    SWIFT("sourcecode.swift", Place.SWIFT, List.of(Phase.SOURCES), ".swift"),
    METAL("sourcecode.metal", Place.SOURCES, List.of(Phase.SOURCES), ".metal"),
    ASSEMBLY("sourcecode.asm", Place.SOURCES, List.of(Phase.SOURCES), ".s", ".S"),
    HEADER("sourcecode.c.h", Place.SOURCES, List.of(), ".h"),
    CPP_HEADER("sourcecode.cpp.h", Place.SOURCES, List.of(), ".hh", ".hpp"),
    PREFIX_HEADER("sourcecode.c.objc.preprocessed", Place.SOURCES, List.of(), ".pch"),
    NIB("file.xib", Place.SOURCES, List.of(Phase.SOURCES), ".xib"),
    BUNDLE("wrapper.plug-in", Place.SOURCES, List.of(Phase.RESOURCES), ".bundle"),
    DATA_MODEL("wrapper.plug-in", Place.SOURCES, List.of(Phase.SOURCES, Phase.RESOURCES), ".xcdatamodeld"),
    ASSET_CATALOG("folder.assetcatalog", Place.RESOURCES, List.of(Phase.RESOURCES), AssetCatalog.FOLDER),
    ARCHIVE("archive.ar", Place.ARCHIVES, List.of(Phase.FRAMEWORKS), ".a"),
    FRAMEWORK("wrapper.framework", Place.SDK_FRAMEWORKS, List.of(Phase.FRAMEWORKS), ".framework"),
    DYNAMIC_LIBRARY("compiled.mach-o.dylib", Place.SDK_LIBRARIES, List.of(Phase.FRAMEWORKS), ".dylib"),
    LIBRARY_STUB("sourcecode.text-based-dylib-definition", Place.SDK_LIBRARIES, List.of(Phase.FRAMEWORKS), ".tbd"),
    GOOGLE_SERVICES("text.plist.xml", Place.RESOURCES, List.of(Phase.RESOURCES), "GoogleService-Info.plist"),
    INFO_PLIST("text.plist.xml", Place.SOURCES, List.of(), "Info.plist"),
    PLIST("text.plist.xml", Place.RESOURCES, List.of(Phase.RESOURCES), ".plist", ".xcprivacy"),
    IMAGE("image.png", Place.RESOURCES, List.of(Phase.RESOURCES), ".png"),
    STRINGS("text.plist.strings", Place.RESOURCES, List.of(Phase.RESOURCES), ".strings"),
    OTHER("file", Place.RESOURCES, List.of(Phase.RESOURCES));

    /** The build phases, in the order in which they run. */
    enum Phase {
        SOURCES("Sources"),
        FRAMEWORKS("Frameworks"),
        RESOURCES("Resources");

        final String title;

        Phase(String title) {
            this.title = title;
        }
    }

    /** Where a file lies, which also decides its one group in the project. */
    enum Place {
        SOURCES,
        /** The plugin's script adds a Swift file a second time unless its path starts with the source folder. */
        SWIFT,
        RESOURCES,
        ARCHIVES,
        SDK_FRAMEWORKS,
        SDK_LIBRARIES
    }

    final String type;
    final Place place;
    final List<Phase> phases;
    private final List<String> endings;

    FileKind(String type, Place place, List<Phase> phases, String... endings) {
        this.type = type;
        this.place = place;
        this.phases = phases;
        this.endings = List.of(endings);
    }

    /** The first kind that fits, so a longer ending stands before the one that it ends in. */
    static FileKind of(String name) {
        for (FileKind kind : values()) {
            for (String ending : kind.endings) {
                if (name.endsWith(ending)) {
                    return kind;
                }
            }
        }
        return OTHER;
    }
}
