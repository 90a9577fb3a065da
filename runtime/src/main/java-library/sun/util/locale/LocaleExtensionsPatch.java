package sun.util.locale;

public class LocaleExtensionsPatch {
    @Existing
    private LocaleExtensionsPatch(String id, Character key, Extension value) {}

    public static LocaleExtensions gregorianCalendar() {
        return (LocaleExtensions) (Object)
                new LocaleExtensionsPatch("u-ca-gregory", 'u', UnicodeLocaleExtensionPatch.gregorianCalendar());
    }
}
