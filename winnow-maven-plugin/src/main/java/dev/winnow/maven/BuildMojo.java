package dev.winnow.maven;

import java.io.File;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Makes an executable that needs no JVM. It compiles with CC, CFLAGS and LDFLAGS. */
@Mojo(
        name = "build",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class BuildMojo extends ProgramGoal {
    /** The file to make. Default: target/FINALNAME. */
    @Parameter(property = "winnow.out")
    private @Nullable File out;

    /** true to give stack traces every frame and its line. The program is slower. */
    @Parameter(property = "winnow.debug")
    private @Nullable String debug;

    /** true to fail if live code needs a missing class or member. */
    @Parameter(property = "winnow.strict")
    private @Nullable String strict;

    @Override
    Words command() {
        return new Words("build")
                .file("out", out != null ? out : product(""))
                .flag("debug", debug)
                .flag("strict", strict);
    }

    /** Only the C compiler knows which headers native sources include. */
    @Override
    boolean canBeUpToDate() {
        return !hasNatives();
    }
}
