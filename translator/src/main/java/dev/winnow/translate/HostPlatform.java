package dev.winnow.translate;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.graph.Platform;
import dev.winnow.cull.input.ClassSource;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.runtime.ClassLibrary;
import dev.winnow.runtime.MisfitException;
import dev.winnow.runtime.RuntimeFiles;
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
    public byte @Nullable [] classFile(String internalName, ClassSource jdk) {
        try {
            return ClassLibrary.find(internalName, jdk::find);
        } catch (MisfitException e) {
            throw new BadInputException(
                    e.getMessage() + "\n  translating works with JDK 17, 21 and 25: run winnow on one of them,"
                            + " or name its folder with --library",
                    e);
        }
    }

    @Override
    public byte @Nullable [] bridge(String className, MethodInfo polymorphic, String descriptor) {
        return polymorphic.name().startsWith("invoke")
                ? InvokeBridges.write(className, polymorphic, descriptor)
                : HandleBridges.write(className, polymorphic, descriptor);
    }

    @Override
    public String roots() {
        return RuntimeFiles.roots();
    }
}
