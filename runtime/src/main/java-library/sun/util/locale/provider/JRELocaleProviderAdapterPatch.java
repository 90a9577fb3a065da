package sun.util.locale.provider;

class JRELocaleProviderAdapterPatch {
    @Replaces
    private static String createSupportedLocaleString(String category) {
        LocaleDataMetaInfo others =
                (LocaleDataMetaInfo) Vm.make("sun.util.resources.provider.NonBaseLocaleDataMetaInfo");
        String tags = others == null ? null : others.availableLanguageTags(category);
        return BaseLocaleDataMetaInfo.getSupportedLocaleString(category) + " " + (tags == null ? "" : tags);
    }
}
