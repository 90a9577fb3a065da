package dev.winnow.cull;

import dev.winnow.cull.graph.Platform;
import dev.winnow.cull.input.ClassSource;
import dev.winnow.runtime.ClassLibrary;
import dev.winnow.runtime.RuntimeFiles;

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
    public byte[] classFile(String internalName, ClassSource jdk) {
        return ClassLibrary.find(internalName, jdk::find);
    }

    @Override
    public String roots() {
        return RuntimeFiles.roots();
    }
}
