package dev.winnow.cull.record;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;

/** Starts the {@link Recorder} in a class loader of its own, so that the access which it gets is not the program's too. */
public final class Agent {
    private Agent() {}

    public static void premain(String unusedOptions, Instrumentation jvm)
            throws ReflectiveOperationException, URISyntaxException {
        URL jar = Agent.class.getProtectionDomain().getCodeSource().getLocation();
        new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader())
                .loadClass(Recorder.class.getName())
                .getMethod("start", Instrumentation.class, File.class)
                .invoke(null, jvm, new File(jar.toURI()));
    }
}
