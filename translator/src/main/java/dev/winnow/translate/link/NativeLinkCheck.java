package dev.winnow.translate.link;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.work.Parallel;
import dev.winnow.symbols.CodeTokens;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds what the C compiler or the linker would complain of. They are warnings, since an archive, a pod or a setting of
 * the build may supply a name.
 */
public final class NativeLinkCheck {
    /** So many have a common cause, such as a missing folder. */
    static final int MOST_WARNINGS = 50;

    /** @param missesRuntimeNames whether a warning is of something that only another runtime may have */
    public record Result(List<String> warnings, boolean missesRuntimeNames) {}

    private final Analysis analysis;
    private final List<NativeText> nativeTexts;
    private final List<NativeText> texts;

    /** Reads the native sources, and the runtime's, which are given by their names. */
    public NativeLinkCheck(Analysis analysis, Map<String, byte[]> runtime) {
        this.analysis = analysis;
        List<Path> files = analysis.natives().allFiles().stream()
                .filter(NativeLinkCheck::isC)
                .toList();
        List<Map.Entry<String, byte[]>> runtimeFiles = new ArrayList<>(new TreeMap<>(runtime).entrySet());
        NativeText[] read = new NativeText[files.size() + runtimeFiles.size()];
        Parallel.forEach(read.length, index -> {
            if (index < files.size()) {
                read[index] = read(files.get(index));
            } else {
                Map.Entry<String, byte[]> file = runtimeFiles.get(index - files.size());
                read[index] = TextReader.read(Path.of(file.getKey()), CodeTokens.of(file.getValue()));
            }
        });
        texts = List.of(read);
        nativeTexts = texts.subList(0, files.size());
    }

    /**
     * @param calledNatives the native methods that generated code calls
     * @param generatedNames what the generated headers declare
     * @param outputFiles the names of the generated files and the runtime's
     */
    public Result check(List<MethodInfo> calledNatives, Set<String> generatedNames, Set<String> outputFiles) {
        List<String> warnings =
                new RuntimeNameCheck(analysis.natives(), texts, generatedNames, outputFiles).warnings(nativeTexts);
        boolean missesRuntimeNames = !warnings.isEmpty();
        new MethodNameCheck(analysis, texts).addWarnings(calledNatives, warnings);
        if (warnings.size() > MOST_WARNINGS) {
            warnings.subList(MOST_WARNINGS, warnings.size()).clear();
            warnings.add("there are more such names than these " + MOST_WARNINGS);
        }
        return new Result(warnings, missesRuntimeNames);
    }

    private static NativeText read(Path file) {
        try {
            return TextReader.read(file, CodeTokens.read(file));
        } catch (IOException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    static boolean isC(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return !name.endsWith(".swift") && !name.endsWith(".s");
    }
}
