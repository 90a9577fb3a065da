package sun.util.cldr;

import sun.util.locale.provider.JRELocaleProviderAdapter;
import sun.util.locale.provider.LocaleDataMetaInfo;

class CLDRLocaleProviderAdapterPatch extends JRELocaleProviderAdapter {
    @Existing
    private final LocaleDataMetaInfo nonBaseMetaInfo;

    public CLDRLocaleProviderAdapterPatch() {
        nonBaseMetaInfo = (LocaleDataMetaInfo) Vm.make("sun.util.resources.cldr.provider.CLDRLocaleDataMetaInfo");
    }
}
