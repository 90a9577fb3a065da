package dev.winnow.endtoend;

import dev.winnow.build.CCompiler;
import dev.winnow.testtools.Tools;
import java.util.Map;

/** The ways in which tests compile C. In each of them a warning is an error. */
public enum Toolchain {
    GCC_O2("gcc", "-O2"),
    GCC_O0("gcc", "-O0"),
    CLANG_O2("clang", "-O2"),
    /** As Apple's clang does by default, it moves cold code to functions of their own. */
    CLANG_SPLITTING("clang", "-O3 -mllvm -hot-cold-split=true -s -Qunused-arguments"),
    CLANG_O0("clang", "-O0"),
    SANITIZED("gcc", "-O1 -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all"),
    /** With {@code --debug}. */
    DEBUG("gcc", ""),
    /** For code from which the optimiser was not allowed to remove unused values. */
    UNUSED_ALLOWED("gcc", "-O0 -Wno-unused"),
    /** For qemu, with signed return addresses. */
    ARM64("aarch64-linux-gnu-gcc", "-O2 -static -mbranch-protection=pac-ret");

    private final String program;
    private final String flags;

    Toolchain(String program, String flags) {
        this.program = program;
        this.flags = flags;
    }

    CCompiler compiler() {
        Map<String, String> variables =
                Map.of("CC", Tools.program(program).toString(), "CFLAGS", "-Wall -Werror " + flags);
        return CCompiler.find(variables, this == DEBUG);
    }
}
