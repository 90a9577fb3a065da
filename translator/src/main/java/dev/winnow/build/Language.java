package dev.winnow.build;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The languages that are compiled, and the flags that both {@code winnow build} and CMake give each. */
public enum Language {
    C("C", ".c"),
    OBJECTIVE_C("OBJC", ".m"),
    CPP("CXX", ".cpp", ".cc", ".cxx"),
    OBJECTIVE_CPP("OBJCXX", ".mm"),
    ASSEMBLY("ASM", ".s", ".S");

    /**
     * Stack traces follow frame pointers, and Java rounds after every operation and has no errno. Loops are vectorized,
     * but not straight code: loading two fields as one vector stalls the processor when one has just been stored.
     */
    static final List<String> COMMON_FLAGS = List.of(
            "-fno-omit-frame-pointer",
            "-ffp-contract=off",
            "-fno-math-errno",
            "-ftree-vectorize",
            "-fno-tree-slp-vectorize",
            "-pthread");

    /** For winnow's own files, whatever else is set: across files they break C's rules of aliasing. */
    public static final String NO_LINK_TIME_OPTIMIZATION = "-fno-lto";

    private final String cmakeName;
    private final List<String> endings;

    Language(String cmakeName, String... endings) {
        this.cmakeName = cmakeName;
        this.endings = List.of(endings);
    }

    /** Null for a header, or anything else that is not compiled on its own. */
    static @Nullable Language of(String fileName) {
        String ending = fileName.substring(Math.max(0, fileName.lastIndexOf('.')));
        for (Language language : values()) {
            if (language.endings.contains(ending)) {
                return language;
            }
        }
        return null;
    }

    String cmakeName() {
        return cmakeName;
    }

    boolean isCpp() {
        return this == CPP || this == OBJECTIVE_CPP;
    }

    public List<String> flags() {
        List<String> flags = new ArrayList<>(this == ASSEMBLY ? List.of() : COMMON_FLAGS);
        if (this == C || this == OBJECTIVE_C) {
            flags.add("-std=gnu11");
        }
        return flags;
    }
}
