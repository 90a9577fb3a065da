package sun.util.calendar;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;

/** The JDK's database of zones, with the system's rules wherever those are newer and differ. */
public final class ZoneInfoFilePatch {
    @Existing
    private static String versionId;

    @Existing
    private static Map<String, ZoneInfo> zones;

    @Existing
    private static Map<String, String> aliases;

    @Existing
    private static byte[][] ruleArray;

    @Existing
    private static String[] regions;

    @Existing
    private static int[] indices;

    /** Null where the JDK's rules are as new as the system's. */
    private static String systemFolder;

    /** By region. Naming the zones in one language asks for all of them. */
    private static byte[][] chosenRules;

    @Existing
    private static native void load(DataInputStream in) throws IOException;

    @OnJdk(from = 21)
    @Replaces
    private static void loadTZDB() {
        loadEmbedded();
    }

    static void loadEmbedded() {
        try {
            load(new DataInputStream(Embedded.open("embedded:jdk/lib/tzdb.dat")));
        } catch (IOException e) {
            throw new InternalError(e);
        }
        systemFolder = SystemZones.folderNewerThan(versionId);
        for (String id : SystemZones.listedIn(systemFolder)) {
            int place = -1 - Arrays.binarySearch(regions, id);
            if (place >= 0 && SystemZones.rules(systemFolder, id) != null) {
                regions = Arrays.copyOf(regions, regions.length + 1);
                indices = Arrays.copyOf(indices, regions.length);
                System.arraycopy(regions, place, regions, place + 1, regions.length - 1 - place);
                System.arraycopy(indices, place, indices, place + 1, regions.length - 1 - place);
                regions[place] = id;
                indices[place] = -1;
            }
        }
    }

    /** Do not change the array. */
    public static String[] regions() {
        return regions;
    }

    private static String regionOf(String id) {
        return aliases.getOrDefault(id, id);
    }

    @Replaces
    private static ZoneInfo getZoneInfo0(String id) {
        ZoneInfo zone = zones.get(id);
        if (zone == null) {
            byte[] rules = rulesOf(id);
            if (rules != null) {
                zones.put(id, zone = read(rules, regionOf(id)));
            }
        }
        return zone;
    }

    /**
     * The serialized {@code ZoneRules} of a zone, or null. Where the system has the same offsets since 1970, they are
     * the JDK's, which also say exactly what is standard time.
     */
    public static synchronized byte[] rulesOf(String id) {
        String region = regionOf(id);
        int index = Arrays.binarySearch(regions, region);
        if (index < 0) {
            return null;
        }
        chosenRules = chosenRules == null ? new byte[regions.length][] : chosenRules;
        return chosenRules[index] = chosenRules[index] == null ? chooseRules(region, index) : chosenRules[index];
    }

    private static byte[] chooseRules(String region, int index) {
        byte[] own = indices[index] < 0 ? null : ruleArray[indices[index]];
        byte[] system = SystemZones.rules(systemFolder, region);
        system = system != null ? system : SystemZones.rules(systemFolder, aliases.get(region));
        if (own == null || system == null) {
            return own == null ? system : own;
        }
        ZoneInfo usual = read(own, region);
        ZoneInfo newer = read(system, region);
        return ((ZoneInfoPatch) (Object) usual).isFollowedBy(newer)
                        && ((ZoneInfoPatch) (Object) newer).isFollowedBy(usual)
                ? own
                : system;
    }

    private static ZoneInfo read(byte[] rules, String region) {
        try {
            return ZoneInfoFile.getZoneInfo(new DataInputStream(new ByteArrayInputStream(rules)), region);
        } catch (Exception e) {
            throw new IllegalStateException("the rules of the zone " + region + " are damaged", e);
        }
    }
}
