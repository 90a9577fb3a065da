package java.lang;

import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** The library's modules have names, exports and nothing more. The inputs are all in one without a name. */
@Unsupported("defineModules|loadModuleInfoClass")
final class ModulePatch {
    @Existing
    private String name;

    @Existing
    private ClassLoader loader;

    @Removed
    private static native void clinit();

    ModulePatch(String name) {
        this.name = name;
    }

    private Module self() {
        return (Module) (Object) this;
    }

    public boolean isExported(String packageName) {
        return implIsExportedOrOpen(Objects.requireNonNull(packageName), null, false);
    }

    public boolean isOpen(String packageName) {
        return implIsExportedOrOpen(Objects.requireNonNull(packageName), null, true);
    }

    @Replaces
    private boolean implIsExportedOrOpen(String packageName, Module other, boolean open) {
        return name == null || Packages.allows(self(), packageName, other, open);
    }

    public boolean canRead(Module other) {
        return other.isNamed() || name == null;
    }

    public boolean canUse(Class<?> service) {
        Objects.requireNonNull(service);
        return true;
    }

    @OnJdk(from = 24)
    @Replaces
    void ensureNativeAccess(Class<?> owner, String method, Class<?> caller, boolean isJni) {}

    @Replaces
    void implAddUses(Class<?> service) {}

    @Replaces
    private void implAddReads(Module other, boolean tellsVm) {}

    @Replaces
    private void implAddExportsOrOpens(String packageName, Module other, boolean open, boolean tellsVm) {}

    @Replaces
    private Class<?> moduleInfoClass() {
        return Object.class;
    }

    public ModuleDescriptor getDescriptor() {
        requireUnnamed("descriptor");
        return null;
    }

    public ModuleLayer getLayer() {
        requireUnnamed("layer");
        return null;
    }

    public Set<String> getPackages() {
        Set<String> names = new HashSet<>();
        Packages.of(loader).filter(each -> each.module() == self()).forEach(each -> names.add(each.getName()));
        return names;
    }

    public InputStream getResourceAsStream(String resource) {
        return name == null ? loader.getResourceAsStream(resource.substring(resource.startsWith("/") ? 1 : 0)) : null;
    }

    /** Most callers only ask about their own module, so this is not for the build's list. */
    private void requireUnnamed(String part) {
        if (name != null) {
            throw new UnsatisfiedLinkError("a translated program lacks the " + part + " of module " + name);
        }
    }
}
