package dev.winnow.ios;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.EntryFilter;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Lets an app be analysed again from its Xcode project, since the build plugin deletes its inputs. The source folder
 * has the native code and most resources already. A jar in the project has the rest, and a list of which files in that
 * folder were inputs.
 */
public final class SavedInputs {
    static final String FILE = "winnow-inputs.jar";

    private static final String PROJECT_ENDING = ".xcodeproj";
    /** Items that start with one of the marks below, with a zero between them. */
    private static final String INDEX = "META-INF/winnow/index";

    private static final String SOURCE_FOLDER = "folder ";
    private static final String DATA = "data ";
    private static final String OTHER = "file ";
    private static final String KEEP_ALL = "keep all";
    private static final String KEEP_TESTS = "keep tests";

    /** A nested resource is saved for its path, which the source folder has lost. A larger one is not worth a copy. */
    private static final long MAX_SAVED_BYTES = 1 << 20;

    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private SavedInputs() {}

    public static boolean isProject(Path path) {
        return String.valueOf(path.getFileName()).endsWith(PROJECT_ENDING);
    }

    /** @param copies the inputs' files that the source folder gets, by their names there */
    static byte[] jar(IosCall call, Inputs inputs, Map<String, Path> copies) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        for (ClassFile file : inputs.classes()) {
            entries.putIfAbsent(file.entry(), file.bytes());
        }
        Set<Path> unsavedData = new HashSet<>();
        for (Resource resource : inputs.resources()) {
            Path source = EntryNames.resolve(resource.input(), resource.name());
            if (source.equals(copies.get(resource.name())) || resource.size() > MAX_SAVED_BYTES) {
                unsavedData.add(source);
            } else {
                entries.putIfAbsent(resource.name(), resource.bytes());
            }
        }
        List<String> index = new ArrayList<>(List.of(SOURCE_FOLDER + call.app().sourceFolder()));
        index.addAll(call.cull() ? List.of() : List.of(KEEP_ALL));
        index.addAll(call.keepUnitTests() ? List.of(KEEP_TESTS) : List.of());
        copies.forEach((name, source) -> index.add((unsavedData.contains(source) ? DATA : OTHER) + name));
        entries.put(INDEX, String.join("\0", index).getBytes(UTF_8));
        return stored(entries);
    }

    /**
     * Analyses the app with the settings and rules that its Maven project has now.
     *
     * @param project the folder that ends in .xcodeproj
     * @param moreRules files of rules to try out
     */
    public static Analysis analyse(Path project, List<Path> moreRules) {
        Path jar = project.resolve(FILE);
        List<String> index = readIndex(project, jar);
        Path sources =
                EntryNames.resolve(project.resolveSibling(""), index.get(0).substring(SOURCE_FOLDER.length()));
        Set<String> data = new HashSet<>(marked(index, DATA));
        Set<String> others = new HashSet<>(marked(index, OTHER));
        Inputs inputs = Inputs.read(List.of(jar, sources), AppFiles::isData);
        List<Path> nativeSources = new ArrayList<>();
        Set<Path> generated = new HashSet<>();
        for (Resource file : inputs.resources()) {
            if (file.input().equals(sources) && !data.contains(file.name())) {
                Path path = EntryNames.resolve(sources, file.name());
                if (!others.contains(file.name())) {
                    generated.add(path);
                } else if (AppFiles.isNativeSource(file.name())) {
                    nativeSources.add(path);
                }
            }
        }
        EntryFilter analysed = (input, name) -> input.equals(jar) ? !name.equals(INDEX) : data.contains(name);
        return new CodenameOneHost(inputs.only(analysed), generated, index.contains(KEEP_TESTS))
                .analyse(nativeSources, new Settings(project), moreRules, !index.contains(KEEP_ALL));
    }

    private static List<String> readIndex(Path project, Path jar) {
        if (Files.exists(jar)) {
            for (Resource file : Inputs.read(List.of(jar), (Path input, String name) -> name.equals(INDEX))
                    .resources()) {
                List<String> index = List.of(new String(file.bytes(), UTF_8).split("\0", -1));
                if (index.get(0).startsWith(SOURCE_FOLDER)) {
                    return index;
                }
            }
        }
        throw new BadInputException(
                Files.exists(project)
                        ? project + " has no " + FILE + " that winnow wrote; build the app again, after mvn clean"
                        : project + ": no such folder");
    }

    private static List<String> marked(List<String> index, String mark) {
        List<String> texts = new ArrayList<>();
        for (String item : index) {
            if (item.startsWith(mark)) {
                texts.add(item.substring(mark.length()));
            }
        }
        return texts;
    }

    /** Every build pays for the jar and few read it, so it is not deflated. */
    private static byte[] stored(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                CRC32 crc = new CRC32();
                crc.update(file.getValue());
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setTimeLocal(ENTRY_TIME);
                entry.setSize(file.getValue().length);
                entry.setCrc(crc.getValue());
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
