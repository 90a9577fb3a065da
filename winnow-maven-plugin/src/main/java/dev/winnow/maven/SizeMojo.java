package dev.winnow.maven;

import java.io.File;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Shows what each root, dependency and package keeps alive, and draws the kept bytes as a flame graph. */
@Mojo(
        name = "size",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class SizeMojo extends ProgramGoal {
    /** The flame graph: .html, .collapsed or .json. Default: target/FINALNAME-size.html. */
    @Parameter(property = "winnow.out")
    private @Nullable File out;

    /** The rows of each table. Default: 10. */
    @Parameter(property = "winnow.top")
    private @Nullable String top;

    /** true to mark again for every row, also in a program so large that it is slow. */
    @Parameter(property = "winnow.exact")
    private @Nullable String exact;

    @Override
    Words command() {
        return new Words("size")
                .file("out", out != null ? out : product("-size.html"))
                .option("top", top)
                .flag("exact", exact);
    }
}
