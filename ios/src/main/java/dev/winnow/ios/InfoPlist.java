package dev.winnow.ios;

import dev.winnow.cull.message.BadInputException;
import java.util.List;

/**
 * The app's property list. The build plugin edits it as text: it inserts its keys before every line that holds the
 * end of a dictionary, so there is exactly one, and it deletes orientations by their exact spelling.
 */
final class InfoPlist {
    private static final List<String> ORIENTATIONS = List.of(
            "UIInterfaceOrientationPortrait",
            "UIInterfaceOrientationPortraitUpsideDown",
            "UIInterfaceOrientationLandscapeLeft",
            "UIInterfaceOrientationLandscapeRight");

    private final StringBuilder xml = new StringBuilder();

    private InfoPlist() {}

    static String of(App app) {
        InfoPlist plist = new InfoPlist();
        plist.string("CFBundleDevelopmentRegion", "en");
        plist.string("CFBundleDisplayName", app.displayName());
        plist.entry("CFBundleExecutable", element("${EXECUTABLE_NAME}"));
        plist.array("CFBundleIconFiles", AssetCatalog.deviceIconFiles());
        plist.string("CFBundleIdentifier", app.bundleIdentifier());
        plist.string("CFBundleInfoDictionaryVersion", "5.1.1");
        plist.string("CFBundleName", app.displayName());
        plist.string("CFBundlePackageType", "APPL");
        plist.string("CFBundleShortVersionString", app.version());
        plist.string("CFBundleSignature", "????");
        plist.string("CFBundleVersion", app.bundleVersion());
        plist.entry("LSRequiresIPhoneOS", "<true/>");
        plist.string("NSMainNibFile", "MainWindow");
        plist.entry("UIPrerenderedIcon", "<false/>");
        plist.array("UISupportedInterfaceOrientations", ORIENTATIONS);
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
                <plist version="1.0">
                <dict>
                """ + plist.xml + "</dict>\n</plist>\n";
    }

    /** Refuses text that XML cannot hold, even as a character reference. */
    static void checkText(String text) {
        for (char c : text.toCharArray()) {
            if ((c < ' ' && c != '\t' && c != '\n' && c != '\r') || c >= 0xFFFE) {
                throw new BadInputException("'" + text.replace(c, '?') + "' holds the control character " + (int) c
                        + ", which a property list cannot");
            }
        }
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("\t", "&#9;")
                .replace("\n", "&#10;")
                .replace("\r", "&#13;");
    }

    private void string(String key, String value) {
        entry(key, element(BuildSettings.literal(value)));
    }

    private void array(String key, List<String> values) {
        StringBuilder array = new StringBuilder("<array>\n");
        for (String value : values) {
            array.append("\t\t").append(element(value)).append('\n');
        }
        entry(key, array + "\t</array>");
    }

    private void entry(String key, String value) {
        xml.append("\t<key>").append(key).append("</key>\n\t").append(value).append('\n');
    }

    private static String element(String value) {
        return "<string>" + escape(value) + "</string>";
    }
}
