package java.util.logging;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.BiFunction;
import java.util.function.Function;

class LogManagerPatch {
    /** The settings that a JDK comes with. */
    private static final String USUAL = """
            handlers = java.util.logging.ConsoleHandler
            .level = INFO
            java.util.logging.ConsoleHandler.level = INFO
            java.util.logging.ConsoleHandler.formatter = java.util.logging.SimpleFormatter
            java.util.logging.FileHandler.pattern = %h/java%u.log
            java.util.logging.FileHandler.limit = 50000
            java.util.logging.FileHandler.count = 1
            java.util.logging.FileHandler.maxLocks = 100
            java.util.logging.FileHandler.formatter = java.util.logging.XMLFormatter
            """;

    @Existing
    public native void readConfiguration(InputStream settings) throws IOException;

    public void readConfiguration() throws IOException {
        String configurer = System.getProperty("java.util.logging.config.class");
        try {
            if (configurer != null) {
                LoggingParts.make(Class.forName(configurer, true, ClassLoader.getSystemClassLoader()));
                return;
            }
        } catch (Exception e) {
            System.err.println("Logging configuration class \"" + configurer + "\" failed\n" + e);
        }
        try (InputStream in = settings()) {
            readConfiguration(in);
        }
    }

    @Existing
    public native void updateConfiguration(
            InputStream settings, Function<String, BiFunction<String, String, String>> mapper) throws IOException;

    public void updateConfiguration(Function<String, BiFunction<String, String, String>> mapper) throws IOException {
        try (InputStream in = settings()) {
            updateConfiguration(in, mapper);
        }
    }

    private static InputStream settings() throws IOException {
        String file = System.getProperty("java.util.logging.config.file");
        return file == null ? new ByteArrayInputStream(USUAL.getBytes()) : new FileInputStream(file);
    }
}
