package dev.winnow.cull.input;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The classes of the JDK that runs winnow, whether or not their modules are resolved in this JVM. */
final class RunningJdk implements ClassSource {
    private final Map<String, ModuleReference> modulesByPackage = new HashMap<>(2048);

    RunningJdk() {
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            for (String name : module.descriptor().packages()) {
                modulesByPackage.put(name, module);
            }
        }
    }

    @Override
    public byte @Nullable [] find(String internalName) {
        ModuleReference module = modulesByPackage.get(JdkImage.packageOf(internalName));
        if (module == null) {
            return null;
        }
        try (ModuleReader reader = module.open()) {
            ByteBuffer buffer = reader.read(internalName + ".class").orElse(null);
            if (buffer == null) {
                return null;
            }
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(bytes);
            reader.release(buffer);
            return bytes;
        } catch (IOException e) {
            throw FileFailures.cannotRead(internalName + " of " + description(), e);
        }
    }

    @Override
    public List<String> classNames(Predicate<String> packages) {
        return JdkImage.classNames(FileSystems.getFileSystem(URI.create("jrt:/")), modulesByPackage.keySet(), packages);
    }

    @Override
    public byte @Nullable [] file(String path) {
        Path home = Path.of(System.getProperty("java.home"));
        return JdkImage.file(FileSystems.getFileSystem(URI.create("jrt:/")), home, path);
    }

    @Override
    public @Nullable String moduleOf(String packageName) {
        ModuleReference module = modulesByPackage.get(packageName.replace('/', '.'));
        return module == null ? null : module.descriptor().name();
    }

    @Override
    public String description() {
        return "JDK " + Runtime.version().feature();
    }
}
