package sun.util.cldr;

import java.util.Arrays;
import sun.util.calendar.ZoneInfoFile;

final class CLDRTimeZoneNameProviderImpl$AVAILABLE_IDSPatch {
    @Existing
    static String[] INSTANCE = ZoneInfoFile.getZoneIds();

    static {
        Arrays.sort(INSTANCE);
    }
}
