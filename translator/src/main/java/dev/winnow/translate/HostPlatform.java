package dev.winnow.translate;

import dev.winnow.cull.graph.Platform;
import dev.winnow.runtime.ClassLibrary;
import dev.winnow.runtime.RuntimeFiles;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** C, on winnow's runtime and class library. */
public class HostPlatform implements Platform {
    @Override
    public String name() {
        return "host";
    }

    @Override
    public boolean isAheadOfTime() {
        return true;
    }

    @Override
    public byte @Nullable [] classFile(String internalName) {
        return ClassLibrary.find(internalName);
    }

    @Override
    public Set<String> classNames() {
        return ClassLibrary.names();
    }

    @Override
    public String roots() {
        return RuntimeFiles.roots();
    }
}
