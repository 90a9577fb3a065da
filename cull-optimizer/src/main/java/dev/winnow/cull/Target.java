package dev.winnow.cull;

import dev.winnow.cull.graph.Platform;
import dev.winnow.cull.message.BadInputException;
import java.util.ServiceLoader;

/** Where the culled program runs, which decides its class library and the runtime's own roots. */
public enum Target {
    /** Class files on a JVM. */
    JVM,
    /** C, compiled for this machine. It needs the artifact {@code dev.winnow:translator}. */
    HOST,
    /** C, compiled with Codename One's iOS port. It needs the artifact {@code dev.winnow:ios}. */
    IOS;

    Platform platform() {
        if (this == JVM) {
            return Platform.JVM;
        }
        for (Platform platform : ServiceLoader.load(Platform.class, Target.class.getClassLoader())) {
            if (platform.name().equalsIgnoreCase(name())) {
                return platform;
            }
        }
        String artifact = this == IOS ? "ios" : "translator";
        throw new BadInputException("the target " + this + " needs dev.winnow:" + artifact + " on the class path");
    }
}
