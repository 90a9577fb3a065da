package java.time.zone;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import sun.util.calendar.ZoneInfoFile;
import sun.util.calendar.ZoneInfoFilePatch;

/** Shares the database of {@code TimeZone}. */
final class TzdbZoneRulesProviderPatch extends ZoneRulesProvider {
    @Existing
    private List<String> regionIds;

    @Existing
    private String versionId;

    @Existing
    private final Map<String, ZoneRules> regionToRules = new ConcurrentHashMap<>();

    public TzdbZoneRulesProviderPatch() {
        regionIds = Arrays.asList(ZoneInfoFilePatch.regions());
        versionId = ZoneInfoFile.getVersion();
    }

    @Override
    protected ZoneRules provideRules(String id, boolean forCaching) {
        if (!regionToRules.containsKey(id)) {
            try {
                byte[] rules = ZoneInfoFilePatch.rulesOf(id);
                regionToRules.put(id, (ZoneRules) Ser.read(new DataInputStream(new ByteArrayInputStream(rules))));
            } catch (Exception e) {
                throw new ZoneRulesException("Invalid binary time-zone data: TZDB:" + id, e);
            }
        }
        return regionToRules.get(id);
    }

    @Existing
    @Override
    protected native Set<String> provideZoneIds();

    @Existing
    @Override
    protected native java.util.NavigableMap<String, ZoneRules> provideVersions(String id);
}
