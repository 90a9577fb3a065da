package sun.util.locale;

class UnicodeLocaleExtensionPatch {
    @Existing
    private UnicodeLocaleExtensionPatch(String key, String value) {}

    static Extension gregorianCalendar() {
        return (Extension) (Object) new UnicodeLocaleExtensionPatch("ca", "gregory");
    }
}
