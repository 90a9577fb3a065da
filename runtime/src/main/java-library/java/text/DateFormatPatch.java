package java.text;

import java.util.Date;

/** Formats in the styles of the default locale: by Foundation on Apple's systems, and as Java SE's English elsewhere. */
class DateFormatPatch {
    @Existing
    private int dateStyle;

    @Existing
    private int timeStyle;

    @Replaces
    String format(Date date, StringBuffer buffer) {
        String text = formatNatively(date.getTime(), dateStyle, timeStyle);
        if (buffer != null) {
            buffer.append(text);
        }
        return text;
    }

    private static native String formatNatively(long millis, int dateStyle, int timeStyle);
}
