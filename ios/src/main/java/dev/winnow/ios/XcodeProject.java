package dev.winnow.ios;

import dev.winnow.ios.FileKind.Phase;
import dev.winnow.ios.ProjectFile.Reference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A project with one application target, in which every file has exactly one group. */
final class XcodeProject {
    private static final List<String> PORT_LIBRARIES = List.of(
            "AVFoundation.framework",
            "AVKit.framework",
            "AddressBook.framework",
            "AddressBookUI.framework",
            "AudioToolbox.framework",
            "CoreGraphics.framework",
            "CoreLocation.framework",
            "CoreMedia.framework",
            "CoreMotion.framework",
            "CoreText.framework",
            "CoreVideo.framework",
            "Foundation.framework",
            "GLKit.framework",
            "GameKit.framework",
            "MapKit.framework",
            "MediaPlayer.framework",
            "MessageUI.framework",
            "MobileCoreServices.framework",
            "OpenGLES.framework",
            "QuartzCore.framework",
            "QuickLook.framework",
            "Security.framework",
            "SystemConfiguration.framework",
            "UIKit.framework",
            "UniformTypeIdentifiers.framework",
            "libiconv.dylib",
            "libsqlite3.0.dylib",
            "libsqlite3.dylib",
            "libxml2.dylib",
            "libz.dylib");
    /** Newer than the oldest iOS that an app may run on. */
    private static final Set<String> ALWAYS_WEAK =
            Set.of("UniformTypeIdentifiers.framework", "UserNotifications.framework");

    private static final Set<String> NEVER_ARC = Set.of("OpenUDID.m", "CVZBarReaderViewController.m");
    private static final String IN_GROUP = "<group>";
    private static final String ALL_BUILD_ACTIONS = "2147483647";

    private final App app;
    private final ProjectFile project = new ProjectFile();
    private final List<Reference> sources = new ArrayList<>();
    private final List<Reference> swiftSources = new ArrayList<>();
    private final List<Reference> resources = new ArrayList<>();
    private final List<Reference> libraries = new ArrayList<>();
    private final List<List<Reference>> filesByPhase = new ArrayList<>();
    private final Set<FileKind> kinds = new HashSet<>();

    private XcodeProject(App app) {
        this.app = app;
        for (int i = 0; i < Phase.values().length; i++) {
            filesByPhase.add(new ArrayList<>());
        }
    }

    /**
     * The text of project.pbxproj.
     *
     * @param entries the files and folders at the top of the source folder
     * @param compilerFlags what single files need beyond the project's settings
     */
    static String of(App app, Collection<String> entries, Map<String, String> compilerFlags) {
        Set<String> names = new TreeSet<>(entries);
        names.addAll(PORT_LIBRARIES);
        names.addAll(app.libraries());
        XcodeProject xcode = new XcodeProject(app);
        for (String name : names) {
            xcode.addFile(name, NEVER_ARC.contains(name) ? "-fno-objc-arc" : compilerFlags.getOrDefault(name, ""));
        }
        if (xcode.kinds.contains(FileKind.METAL) && names.add("Metal.framework")) {
            xcode.addFile("Metal.framework", "");
        }
        return xcode.project.text(xcode.addProject());
    }

    /** The text of the project's own workspace. */
    static String workspace(App app) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Workspace version=\"1.0\">\n   <FileRef location=\"self:"
                + InfoPlist.escape(app.projectFolder()) + "\"/>\n</Workspace>\n";
    }

    private void addFile(String name, String compilerFlags) {
        FileKind kind = FileKind.of(name);
        kinds.add(kind);
        Reference file =
                switch (kind.place) {
                    case SOURCES -> addReference(sources, name, kind, "", IN_GROUP);
                    case SWIFT -> addReference(swiftSources, name, kind, app.sourceFolder() + "/", IN_GROUP);
                    case RESOURCES -> addReference(resources, name, kind, app.sourceFolder() + "/", IN_GROUP);
                    case ARCHIVES -> addReference(libraries, name, kind, app.sourceFolder() + "/", IN_GROUP);
                    case SDK_FRAMEWORKS -> addReference(libraries, name, kind, "System/Library/Frameworks/", "SDKROOT");
                    case SDK_LIBRARIES -> addReference(libraries, name, kind, "usr/lib/", "SDKROOT");
                };
        for (Phase phase : kind.phases) {
            Map<String, Object> fields = new HashMap<>(Map.of("fileRef", file));
            if (phase == Phase.SOURCES && !compilerFlags.isEmpty()) {
                fields.put("settings", Map.of("COMPILER_FLAGS", compilerFlags));
            } else if (ALWAYS_WEAK.contains(name) || app.weakLibraries().contains(name)) {
                fields.put("settings", Map.of("ATTRIBUTES", List.of("Weak")));
            }
            filesByPhase
                    .get(phase.ordinal())
                    .add(project.add("PBXBuildFile", label(name) + " in " + phase.title, fields));
        }
    }

    private Reference addReference(List<Reference> group, String name, FileKind kind, String folder, String root) {
        String path = BuildSettings.literal(folder + name);
        Reference file = project.add(
                "PBXFileReference",
                label(name),
                Map.of("lastKnownFileType", kind.type, "name", name, "path", path, "sourceTree", root));
        group.add(file);
        return file;
    }

    /** The plugin deletes lines by comments such as "a.swift in Resources", which a file's name must not imitate. */
    private static String label(String name) {
        return name.replace(" in ", "/in/");
    }

    private Reference addProject() {
        // The label cannot be a file's, since it holds a slash.
        Reference product = project.add(
                "PBXFileReference",
                "Products/" + app.name(),
                Map.of(
                        "explicitFileType", "wrapper.application",
                        "includeInIndex", "0",
                        "path", BuildSettings.literal(app.name() + ".app"),
                        "sourceTree", "BUILT_PRODUCTS_DIR"));
        Reference products = addGroup("Products", List.of(product));
        Reference sourceGroup = project.add(
                "PBXGroup",
                app.sourceFolder(),
                Map.of("children", sources, "path", BuildSettings.literal(app.sourceFolder()), "sourceTree", IN_GROUP));
        List<Reference> groups = new ArrayList<>(List.of(sourceGroup));
        if (!swiftSources.isEmpty()) {
            groups.add(addGroup("Swift", swiftSources));
        }
        groups.addAll(List.of(addGroup("Resources", resources), addGroup("Frameworks", libraries), products));
        Map<String, Object> fields = new HashMap<>();
        fields.put("attributes", Map.of());
        fields.put(
                "buildConfigurationList",
                addConfigurations(
                        "project",
                        BuildSettings.ofProject(app, kinds, BuildSettings.DEBUG),
                        BuildSettings.ofProject(app, kinds, BuildSettings.RELEASE)));
        fields.put("compatibilityVersion", "Xcode 3.2");
        fields.put("developmentRegion", "en");
        fields.put("hasScannedForEncodings", "0");
        fields.put("knownRegions", List.of("en", "Base"));
        fields.put("mainGroup", project.add("PBXGroup", "", Map.of("children", groups, "sourceTree", IN_GROUP)));
        fields.put("productRefGroup", products);
        fields.put("projectDirPath", "");
        fields.put("projectRoot", "");
        fields.put("targets", List.of(addTarget(product)));
        return project.add("PBXProject", "Project object", fields);
    }

    private Reference addGroup(String name, List<Reference> children) {
        return project.add("PBXGroup", name, Map.of("children", children, "name", name, "sourceTree", IN_GROUP));
    }

    private Reference addTarget(Reference product) {
        List<Reference> phases = new ArrayList<>();
        for (Phase phase : Phase.values()) {
            Map<String, Object> fields = new HashMap<>();
            fields.put("buildActionMask", ALL_BUILD_ACTIONS);
            fields.put("files", filesByPhase.get(phase.ordinal()));
            fields.put("runOnlyForDeploymentPostprocessing", "0");
            phases.add(project.add("PBX" + phase.title + "BuildPhase", phase.title, fields));
        }
        Map<String, Object> settings = BuildSettings.ofTarget(app, kinds);
        Map<String, Object> fields = new HashMap<>();
        fields.put("buildConfigurationList", addConfigurations("target", settings, settings));
        fields.put("buildPhases", phases);
        fields.put("buildRules", List.of());
        fields.put("dependencies", List.of());
        fields.put("name", app.name());
        fields.put("productName", app.name());
        fields.put("productReference", product);
        fields.put("productType", "com.apple.product-type.application");
        return project.add("PBXNativeTarget", app.name(), fields);
    }

    private Reference addConfigurations(String owner, Map<String, Object> debug, Map<String, Object> release) {
        return project.add(
                "XCConfigurationList",
                "Configurations of the " + owner,
                Map.of(
                        "buildConfigurations",
                        List.of(
                                addConfiguration(owner, BuildSettings.DEBUG, debug),
                                addConfiguration(owner, BuildSettings.RELEASE, release)),
                        "defaultConfigurationIsVisible",
                        "0",
                        "defaultConfigurationName",
                        BuildSettings.RELEASE));
    }

    private Reference addConfiguration(String owner, String name, Map<String, Object> settings) {
        return project.add(
                "XCBuildConfiguration", name + " of the " + owner, Map.of("buildSettings", settings, "name", name));
    }
}
