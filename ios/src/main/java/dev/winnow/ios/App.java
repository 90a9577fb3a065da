package dev.winnow.ios;

import dev.winnow.cull.message.BadInputException;
import java.util.List;

/**
 * What the Xcode project and the property list say about the app.
 *
 * @param name names the project, its target and its files
 * @param deviceFamily Xcode's numbers: 1 is iPhone, 2 is iPad
 * @param libraries frameworks and libraries to link, beyond those that the iOS port always needs
 * @param weakLibraries those to link weakly, if they are linked at all
 * @param byPlugin whether the build plugin has called, and so will edit the project
 */
public record App(
        String name,
        String bundleIdentifier,
        String displayName,
        String version,
        String bundleVersion,
        String deviceFamily,
        List<String> libraries,
        List<String> weakLibraries,
        boolean byPlugin) {
    public App {
        libraries = List.copyOf(libraries);
        weakLibraries = List.copyOf(weakLibraries);
        if (name.isEmpty() || name.startsWith(".") || name.contains("/") || name.contains("\\")) {
            throw new BadInputException("the app's name has to serve as a file name, and '" + name + "' cannot");
        }
        for (String text : List.of(name, bundleIdentifier, displayName, version, bundleVersion)) {
            InfoPlist.checkText(text);
        }
    }

    String sourceFolder() {
        return name + "-src";
    }

    String projectFolder() {
        return name + ".xcodeproj";
    }

    String infoPlist() {
        return name + "-Info.plist";
    }

    String prefixHeader() {
        return name + "-Prefix.pch";
    }
}
