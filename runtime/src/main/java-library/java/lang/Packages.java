package java.lang;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The program's packages and modules. A package's embedded file has a line for each of: its module, which is unnamed for
 * the inputs; whether that exports or opens it; and the six titles, versions and vendors of its manifest.
 */
public final class Packages {
    private static final String FOLDER = "embedded:packages/";
    private static final int MODULE = 0;
    private static final int ACCESS = 1;
    private static final int MANIFEST = 2;

    private static final Map<String, Packages> KNOWN = new HashMap<>();
    private static final Map<String, Module> MODULES = new HashMap<>();

    private final String[] lines = new String[MANIFEST + 6];
    private Package definition;

    private Packages(String text) {
        for (int i = 0, start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            lines[i++] = end == start ? null : text.substring(start, end);
        }
    }

    private static synchronized Packages find(String name) {
        Packages known = KNOWN.get(name);
        byte[] file = known == null ? Embedded.read(FOLDER + name, 0) : null;
        if (file != null) {
            known = new Packages(new String(file));
            KNOWN.put(name, known);
        }
        return known;
    }

    /** @param name that of a package of the library */
    static synchronized Module moduleOf(String name) {
        String moduleName = find(name).lines[MODULE];
        Module module = MODULES.get(moduleName);
        if (module == null) {
            module = (Module) (Object) new ModulePatch(moduleName);
            MODULES.put(moduleName, module);
        }
        return module;
    }

    /** Whether the package is that module's, and exported or opened to the given one. */
    static boolean allows(Module module, String name, Module other, boolean asOpen) {
        Packages known = find(name);
        if (known == null || !module.getName().equals(known.lines[MODULE])) {
            return false;
        }
        String access = known.lines[ACCESS];
        // The library's modules export much to each other, and were compiled against just that.
        return other == module
                || !asOpen && other != null && other.isNamed()
                || access != null && (!asOpen || access.equals("open"));
    }

    /** Null unless the package is that loader's. */
    public static synchronized Package of(ClassLoader loader, String name) {
        Packages known = find(name);
        if (known == null || loader != (known.lines[MODULE] == null ? Loaders.APPLICATION : null)) {
            return null;
        }
        if (known.definition == null) {
            String[] line = known.lines;
            known.definition = loader == null
                    ? new Package(name, moduleOf(name))
                    : new Package(name, line[2], line[3], line[4], line[5], line[6], line[7], null, loader);
        }
        return known.definition;
    }

    public static Stream<Package> of(ClassLoader loader) {
        List<Package> all = new ArrayList<>();
        String file;
        for (int i = Embedded.firstFrom(FOLDER); (file = Embedded.nameAt(i)) != null && file.startsWith(FOLDER); i++) {
            all.add(of(loader, file.substring(FOLDER.length())));
        }
        return all.stream().filter(Objects::nonNull);
    }
}
