package sun.util.calendar;

abstract class CalendarSystemPatch {
    private static CalendarSystem julian;
    private static CalendarSystem japanese;

    public static synchronized CalendarSystem forName(String name) {
        return switch (name) {
            case "gregorian" -> CalendarSystem.getGregorianCalendar();
            case "julian" -> julian != null ? julian : (julian = new JulianCalendar());
            case "japanese" ->
                japanese != null ? japanese : (japanese = LocalGregorianCalendar.getLocalGregorianCalendar(name));
            default -> null;
        };
    }
}
