package dev.winnow.ios;

import com.dd.plist.NSArray;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.PropertyListParser;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/**
 * The app's one privacy manifest. Apple wants a reason for some of the system's functions, in the bundle of the
 * executable that calls them. The app, its libraries, the iOS port and the runtime are one executable, so their
 * declarations are joined.
 */
final class PrivacyManifest {
    static final String FILE = "PrivacyInfo.xcprivacy";

    private static final String USES = "NSPrivacyAccessedAPITypes";
    private static final String CATEGORY = "NSPrivacyAccessedAPIType";
    private static final String REASONS = "NSPrivacyAccessedAPITypeReasons";

    /** Parts of the names by which native code asks about a disk's space. */
    static final List<String> DISK_NAMES =
            List.of("statfs", "statvfs", "FileSystemSize", "FileSystemFreeSize", "CapacityKey", "CapacityFor");

    private static final int MAX_DEPTH = 256;
    private static final String TOO_DEEP = "it is nested more than " + MAX_DEPTH + " deep, which is the limit";

    /** Apple's codes for what the runtime and the port do. They stand where no input gives a reason. */
    private static final Map<String, String> USUAL_REASONS = Map.of(
            // java.io.File and the port's file system read the metadata of the app's own files.
            "NSPrivacyAccessedAPICategoryFileTimestamp", "C617.1",
            // java.io.File tells whether there is room to write.
            "NSPrivacyAccessedAPICategoryDiskSpace", "E174.1",
            // The port's browser keeps settings that only the app can read.
            "NSPrivacyAccessedAPICategoryUserDefaults", "CA92.1");

    private final NSDictionary root = new NSDictionary();
    private final Map<String, Set<NSObject>> lists = new TreeMap<>();
    private final Map<String, Set<NSObject>> reasonsByCategory = new TreeMap<>();

    private PrivacyManifest() {}

    /** Joins those among the inputs. */
    static PrivacyManifest of(List<Resource> given) {
        PrivacyManifest manifest = new PrivacyManifest();
        for (Resource file : given) {
            try {
                manifest.add(PropertyListParser.parse(file.bytes()));
            } catch (IOException
                    | PropertyListFormatException
                    | ParseException
                    | ParserConfigurationException
                    | SAXException
                    | IllegalArgumentException e) {
                throw new BadInputException(file.location() + " is not a privacy manifest: " + e.getMessage(), e);
            } catch (StackOverflowError e) {
                // The parser limits the depth of XML, but not that of the old text format.
                throw new BadInputException(file.location() + " is not a privacy manifest: " + TOO_DEEP);
            }
        }
        return manifest;
    }

    private void add(@Nullable NSObject parsed) throws PropertyListFormatException {
        if (!(parsed instanceof NSDictionary manifest)) {
            throw new PropertyListFormatException("it holds no dictionary");
        }
        for (Map.Entry<String, NSObject> entry : manifest.entrySet()) {
            String key = entry.getKey();
            checkWritable(key, entry.getValue());
            if (key.equals(USES)) {
                addUses(entry.getValue());
            } else if (entry.getValue() instanceof NSArray items) {
                join(lists, key, items.getArray());
            } else if (!new NSNumber(true).equals(root.get(key))) {
                // The app tracks its users if any part of it does.
                root.put(key, entry.getValue());
            }
        }
    }

    /** The parser gives null for an element that it does not know. The writer would fail on that, and it recurses. */
    private static void checkWritable(String key, NSObject value) throws PropertyListFormatException {
        List<NSObject> level = Arrays.asList(value);
        for (int depth = 0; !level.isEmpty(); depth++) {
            if (depth > MAX_DEPTH) {
                throw new PropertyListFormatException(TOO_DEEP);
            }
            List<NSObject> inner = new ArrayList<>();
            for (NSObject item : level) {
                if (item == null) {
                    throw new PropertyListFormatException(key + " holds an element of no known type");
                } else if (item instanceof NSArray array) {
                    inner.addAll(Arrays.asList(array.getArray()));
                } else if (item instanceof NSDictionary dictionary) {
                    inner.addAll(dictionary.values());
                }
            }
            level = inner;
        }
    }

    private void addUses(NSObject value) throws PropertyListFormatException {
        if (!(value instanceof NSArray uses)) {
            throw new PropertyListFormatException(USES + " must be an array");
        }
        for (NSObject item : uses.getArray()) {
            if (item instanceof NSDictionary use
                    && use.get(CATEGORY) instanceof NSString category
                    && use.get(REASONS) instanceof NSArray reasons) {
                join(reasonsByCategory, category.getContent(), reasons.getArray());
            } else {
                throw new PropertyListFormatException(
                        "each item of " + USES + " needs the string " + CATEGORY + " and the array " + REASONS);
            }
        }
    }

    /** Call it once. */
    String text(boolean measuresDisks) {
        for (Map.Entry<String, String> usual : USUAL_REASONS.entrySet()) {
            if ((measuresDisks || !usual.getKey().endsWith("DiskSpace"))
                    && reasonsByCategory.getOrDefault(usual.getKey(), Set.of()).isEmpty()) {
                join(reasonsByCategory, usual.getKey(), new NSString(usual.getValue()));
            }
        }
        for (Map.Entry<String, Set<NSObject>> reasons : reasonsByCategory.entrySet()) {
            NSDictionary use = new NSDictionary();
            use.put(CATEGORY, new NSString(reasons.getKey()));
            use.put(REASONS, array(reasons.getValue()));
            join(lists, USES, use);
        }
        for (Map.Entry<String, Set<NSObject>> list : lists.entrySet()) {
            root.put(list.getKey(), array(list.getValue()));
        }
        return root.toXMLPropertyList() + "\n";
    }

    private static void join(Map<String, Set<NSObject>> lists, String key, NSObject... items) {
        lists.computeIfAbsent(key, absent -> new LinkedHashSet<>()).addAll(List.of(items));
    }

    private static NSArray array(Set<NSObject> items) {
        return new NSArray(items.toArray(new NSObject[0]));
    }
}
