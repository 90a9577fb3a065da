package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Names places in a program without the folders that it happens to lie in, so alike on every machine. */
public final class Places {
    private static final String INSIDE_JAR = "!/";

    private final List<String> folders;

    public Places(List<Path> nativePaths, List<Path> inputs) {
        folders = Stream.concat(nativePaths.stream(), inputs.stream())
                .map(path -> slashed(path.toString()) + "/")
                .toList();
    }

    /** Such as {@code Cart.java:12}, or as much of that as the class file tells. */
    public static String inSource(ClassInfo type, int line) {
        String file = type.sourceFile();
        if (file == null) {
            return line > 0 ? "line " + line : "unknown source";
        }
        return line > 0 ? file + ":" + line : file;
    }

    /** The place of an instruction. Which release of a multi-release class it is in is not known, so neither is its line. */
    static String ofInstruction(MethodInfo method, int bytecodeOffset) {
        Code code = method.declarations().size() == 1 ? method.attributes().code() : null;
        return inSource(method.owner(), code == null ? 0 : code.line(bytecodeOffset));
    }

    /** Such as {@code Camera.m:88} or {@code the main method}. */
    public String of(Reason.Root root) {
        if (root instanceof Reason.NamedInNative named) {
            return of(named.location().file()) + ":" + named.location().line();
        } else if (root instanceof Reason.MatchedRule rule) {
            return shorten(rule.file()) + ":" + rule.line();
        } else if (root instanceof Reason.NamedInResource resource) {
            return shorten(resource.location());
        } else if (root instanceof Reason.NeededByRuntime need) {
            return "the runtime, for " + need.what();
        }
        return "the main method";
    }

    /** The path within the input or native folder that holds the file, or else its name. */
    String of(Path file) {
        return shorten(file.toString());
    }

    private String shorten(String location) {
        String path = slashed(location);
        int jarEnd = path.indexOf(INSIDE_JAR);
        if (jarEnd >= 0) {
            return path.substring(path.lastIndexOf('/', jarEnd) + 1);
        }
        for (String folder : folders) {
            if (path.startsWith(folder)) {
                return path.substring(folder.length());
            }
        }
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String slashed(String path) {
        return path.replace(File.separatorChar, '/');
    }
}
