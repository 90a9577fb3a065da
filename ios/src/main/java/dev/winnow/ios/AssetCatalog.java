package dev.winnow.ios;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The indexes of the app's image catalogue. The build plugin has put the icons there, under these fixed names. */
final class AssetCatalog {
    static final String FOLDER = "Images.xcassets";

    private static final String STORE = "ios-marketing";
    private static final List<Icon> ICONS = List.of(
            new Icon("iphone", "20", "iPhoneNotification", 2, 3),
            new Icon("iphone", "29", "iPhoneSpotlight", 1, 3),
            new Icon("iphone", "40", "iPhone7Spotlight", 2, 3),
            new Icon("iphone", "57", "iPhoneApp", 1, 2),
            new Icon("iphone", "60", "iPhone7App", 2, 3),
            new Icon("ipad", "20", "iPadNotifications", 1, 1),
            new Icon("ipad", "20", "iPadNotification", 2, 2),
            new Icon("ipad", "29", "iPadSettings", 1, 2),
            new Icon("ipad", "40", "iPadSpotlight7", 1, 2),
            new Icon("ipad", "50", "iPadSpotlight", 1, 2),
            new Icon("ipad", "72", "iPadApp", 1, 2),
            new Icon("ipad", "76", "iPadApp7", 1, 2),
            new Icon("ipad", "83.5", "iPadPro", 2, 2),
            new Icon(STORE, "1024", "AppStore", 1, 1));

    private AssetCatalog() {}

    /** By path below the source folder. The launch image set is empty, since the plugin supplies a storyboard. */
    static Map<String, String> files() {
        List<String> images = new ArrayList<>();
        for (Icon icon : ICONS) {
            for (int scale = icon.firstScale; scale <= icon.lastScale; scale++) {
                images.add("\n    {\"filename\": \"" + icon.file(scale) + "\", \"idiom\": \"" + icon.idiom
                        + "\", \"scale\": \"" + scale + "x\", \"size\": \"" + icon.points + "x" + icon.points + "\"}");
            }
        }
        return Map.of(
                FOLDER + "/AppIcon.appiconset/Contents.json", contents(images),
                FOLDER + "/LaunchImage.launchimage/Contents.json", contents(List.of()));
    }

    static List<String> deviceIconFiles() {
        List<String> files = new ArrayList<>();
        for (Icon icon : ICONS) {
            for (int scale = icon.firstScale; scale <= icon.lastScale && !icon.idiom.equals(STORE); scale++) {
                files.add(icon.file(scale));
            }
        }
        return files;
    }

    private static String contents(List<String> images) {
        return "{\n  \"images\": [" + String.join(",", images)
                + "\n  ],\n  \"info\": {\"author\": \"xcode\", \"version\": 1}\n}\n";
    }

    private record Icon(String idiom, String points, String name, int firstScale, int lastScale) {
        String file(int scale) {
            return name + (scale == 1 ? "" : "@" + scale + "x") + ".png";
        }
    }
}
