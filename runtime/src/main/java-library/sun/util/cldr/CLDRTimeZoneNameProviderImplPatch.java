package sun.util.cldr;

import java.util.Locale;
import java.util.ResourceBundle;
import sun.util.calendar.ZoneInfo;
import sun.util.calendar.ZoneInfoFile;
import sun.util.locale.provider.LocaleProviderAdapter;
import sun.util.locale.provider.LocaleResources;

class CLDRTimeZoneNameProviderImplPatch {
    @OnJdk(to = 22)
    private static int offsetOf(ZoneInfo zone, boolean daylight) {
        return zone.getRawOffset() + (daylight ? zone.getDSTSavings() : 0);
    }

    @OnJdk(from = 23)
    private static int offsetOf$23(ZoneInfo zone, boolean daylight) {
        return sun.util.calendar.ZoneFacts.latestOffset(zone, daylight);
    }

    /** The JDK's way brings the formatter and regular expressions into every program that has a {@code Date}. */
    @Replaces
    private String toGMTFormat(String id, boolean daylight, Locale locale) {
        LocaleResources resources =
                LocaleProviderAdapter.forType(LocaleProviderAdapter.Type.CLDR).getLocaleResources(locale);
        ResourceBundle formats = resources.getJavaTimeFormatData();
        ZoneInfo zone = ZoneInfoFile.getZoneInfo(id);
        int minutes = zone == null ? 0 : offsetOf(zone, daylight) / 60_000;
        if (minutes == 0) {
            return formats.getString("timezone.gmtZeroFormat");
        }
        char zero = ((String[]) resources.getDecimalFormatSymbolsData()[0])[4].charAt(0);
        String pattern = Messages.split(formats.getString("timezone.hourFormat"), ";")[minutes > 0 ? 0 : 1];
        String offset = pattern.replace("HH", "H")
                .replace("H", twoDigits(Math.abs(minutes) / 60, zero))
                .replace("mm", twoDigits(Math.abs(minutes) % 60, zero));
        return sun.util.locale.Patterns.format(formats.getString("timezone.gmtFormat"), new Object[] {offset});
    }

    private static String twoDigits(int number, char zero) {
        return new String(new char[] {(char) (zero + number / 10), (char) (zero + number % 10)});
    }
}
