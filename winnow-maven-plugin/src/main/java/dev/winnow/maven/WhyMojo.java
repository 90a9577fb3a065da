package dev.winnow.maven;

import dev.winnow.cull.message.BadInputException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Shows why a class or member is kept or removed. */
@Mojo(name = "why", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
public final class WhyMojo extends ProgramGoal {
    /** A class (com.example.Cart), a member (com.example.Cart.total) or a ProGuard pattern. */
    @Parameter(property = "winnow.name")
    private @Nullable String name;

    @Override
    Words command() {
        if (name == null) {
            throw new BadInputException("name a class or member to explain: -Dwinnow.name=com.example.Cart.total");
        }
        return new Words("why").operand(name);
    }
}
