package sun.util.calendar;

class LocalGregorianCalendarPatch {
    /** It reads an era from a system property, which nothing sets before an executable starts. */
    @Replaces
    private static Era parseEraEntry(String entry) {
        return null;
    }
}
