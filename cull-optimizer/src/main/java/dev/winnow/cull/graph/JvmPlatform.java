package dev.winnow.cull.graph;

import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Class files, for a VM that has a class library of its own or, as ParparVM does, finds one among them. */
final class JvmPlatform implements Platform {
    @Override
    public String name() {
        return "jvm";
    }

    @Override
    public boolean isAheadOfTime() {
        return false;
    }

    @Override
    public String roots() {
        return Uncheck.get(
                () -> IOUtils.toString(JvmPlatform.class.getResource("stock-roots.txt"), StandardCharsets.UTF_8));
    }
}
