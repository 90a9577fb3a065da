package dev.winnow.translate.program;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.Symbol;
import dev.winnow.translate.c.Symbols;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The files that the program's string constants ask for, as {@code java.lang.Embedded} describes. */
public final class EmbeddedFiles {
    private static final String SCHEME = "embedded:";
    private static final String JDK = SCHEME + "jdk/";
    private static final String INPUTS = SCHEME + "inputs/";
    private static final String NAMED = SCHEME + "named/";
    private static final String PROPERTIES = ".properties";
    private static final String PACKAGES = SCHEME + "packages/";
    private static final String LEFT_OUT = SCHEME + "left-out";

    /** A C compiler needs many times this much memory. */
    private static final long MAX_BYTES = 256L << 20;

    private static final int BYTES_PER_SOURCE = 1 << 20;

    private final Analysis analysis;
    private final Map<Path, String> bundled;
    private final List<File> files = new ArrayList<>();

    private record File(String name, byte[] bytes, @Nullable String bundledAs) {}

    /** @param bundled the inputs' files that lie beside the executable anyway, with their names there */
    public EmbeddedFiles(Analysis analysis, Map<Path, String> bundled) {
        this.analysis = analysis;
        this.bundled = bundled;
    }

    /** Call it once, when nothing else can be needed. It gives the table of the files. */
    Fragment collect(Needs needs, Symbols symbols) {
        Set<String> asked = new TreeSet<>();
        for (Symbol literal : needs.literals.values()) {
            if (literal.subject() instanceof String text && text.startsWith(SCHEME)) {
                asked.add(text);
            }
        }
        for (String name : asked) {
            byte[] bytes = name.startsWith(JDK) ? analysis.graph().jdk().file(name.substring(JDK.length())) : null;
            if (bytes != null) {
                files.add(new File(name, bytes, null));
            }
        }
        if (asked.contains(NAMED)) {
            addNamedProperties(needs);
        }
        if (asked.contains(PACKAGES)) {
            PackageFiles.of(analysis, needs.types)
                    .forEach((name, bytes) -> files.add(new File(PACKAGES + name, bytes, null)));
        }
        if (asked.contains(LEFT_OUT)) {
            files.add(new File(LEFT_OUT, hashesOfRemovedClasses(), null));
        }
        asked.removeIf(name -> !name.startsWith(INPUTS));
        if (!asked.isEmpty()) {
            addResources(asked);
        }
        // Stable, so the copies of a name stay in the order of the inputs.
        files.sort(Comparator.comparing(File::name));
        return table(symbols);
    }

    private byte[] hashesOfRemovedClasses() {
        List<ClassInfo> removed = new ArrayList<>(analysis.graph().inputClasses());
        removed.removeIf(analysis.reachability()::isKept);
        ByteBuffer hashes = ByteBuffer.allocate(Integer.BYTES * removed.size()).order(ByteOrder.LITTLE_ENDIAN);
        removed.forEach(type -> hashes.putInt(type.toString().hashCode()));
        return hashes.array();
    }

    private void addNamedProperties(Needs needs) {
        Set<String> paths = new TreeSet<>();
        for (Symbol literal : needs.literals.values()) {
            if (literal.subject() instanceof String text && text.indexOf(' ') < 0) {
                paths.add(text.endsWith(PROPERTIES) ? text : text.replace('.', '/') + PROPERTIES);
            }
        }
        for (String path : paths) {
            String module = analysis.graph().jdk().moduleOf(path.substring(0, Math.max(0, path.lastIndexOf('/'))));
            byte[] bytes = module == null ? null : analysis.graph().jdk().file(module + "/" + path);
            if (bytes != null) {
                files.add(new File(NAMED + path, bytes, null));
            }
        }
    }

    private void addResources(Set<String> prefixes) {
        long total = 0;
        for (Resource resource : analysis.inputs().resources()) {
            String name = INPUTS + resource.name();
            if (name.endsWith(".class") || prefixes.stream().noneMatch(name::startsWith)) {
                continue;
            }
            String bundledAs = bundled.get(EntryNames.resolve(resource.input(), resource.name()));
            total += bundledAs == null ? resource.size() : 0;
            if (total > MAX_BYTES) {
                throw new BadInputException(resource.location() + " takes the resources past " + (MAX_BYTES >> 20)
                        + " MB, which is all that an executable holds\n  read large data from files beside it");
            }
            files.add(new File(name, bundledAs == null ? resource.bytes() : new byte[0], bundledAs));
        }
    }

    int count() {
        return files.size();
    }

    private Fragment table(Symbols symbols) {
        Fragment out = new Fragment();
        for (int i = 0; i < files.size(); i++) {
            out.add("extern const char winnow_embedded_").add(i).add("[];\n");
        }
        out.add("const struct winnow_embedded winnow_embedded[]={\n");
        for (int i = 0; i < files.size(); i++) {
            File file = files.get(i);
            out.add("{(wn_ref)&").add(symbols.literal(file.name));
            if (file.bundledAs == null) {
                out.add(",winnow_embedded_").add(i).add(',').add(file.bytes.length);
            } else {
                out.add(",0,0,").add(CText.quoted(file.bundledAs));
            }
            out.add("},\n");
        }
        return out.add("{0}};\n");
    }

    /** The definitions of the files' bytes, for as many source files. */
    List<Fragment> contents() {
        List<Fragment> sources = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            if (sources.isEmpty() || sources.get(sources.size() - 1).length() > BYTES_PER_SOURCE) {
                sources.add(new Fragment());
            }
            Fragment out = sources.get(sources.size() - 1);
            out.add("const char winnow_embedded_").add(i).add("[]=");
            out.addQuoted(files.get(i).bytes).add(";\n");
        }
        return sources;
    }
}
