package java.util;

/** All bundles are looked for as those of the class path are, the JDK's own too. */
abstract class ResourceBundlePatch {
    @Replaces
    private static ResourceBundle.Control getDefaultControl(Module user, String baseName) {
        for (java.util.spi.ResourceBundleControlProvider provider :
                ServiceLoader.load(java.util.spi.ResourceBundleControlProvider.class)) {
            ResourceBundle.Control control = user.isNamed() ? null : provider.getControl(baseName);
            if (control != null) {
                return control;
            }
        }
        return ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT);
    }

    @Replaces
    private static ResourceBundle loadBundle(
            ResourceBundle$CacheKeyPatch key,
            List<String> formats,
            ResourceBundle.Control control,
            Module module,
            Module caller) {
        return loadBundle(key, formats, control, false);
    }

    @Existing
    private static native ResourceBundle loadBundle(
            ResourceBundle$CacheKeyPatch key, List<String> formats, ResourceBundle.Control control, boolean reload);
}
