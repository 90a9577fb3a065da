package dev.winnow.cull;

import dev.winnow.cull.graph.Platform;
import dev.winnow.runtime.ClassLibrary;
import dev.winnow.runtime.RuntimeFiles;
import java.util.Set;

/** Stands for the translator's platform, which this module cannot see. */
public final class ClosedPlatform implements Platform {
    @Override
    public String name() {
        return "host";
    }

    @Override
    public boolean isAheadOfTime() {
        return true;
    }

    @Override
    public byte[] classFile(String internalName) {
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
