package java.util.logging;

/** Makes the handlers, formatters and filters that the settings name. */
final class LoggingParts {
    private LoggingParts() {}

    /** The constants keep the JDK's own. */
    @SuppressWarnings("deprecation")
    static Object make(Class<?> type) throws InstantiationException, IllegalAccessException {
        return switch (type.getName()) {
            case "java.util.logging.ConsoleHandler",
                    "java.util.logging.FileHandler",
                    "java.util.logging.MemoryHandler",
                    "java.util.logging.StreamHandler",
                    "java.util.logging.SimpleFormatter",
                    "java.util.logging.XMLFormatter" -> Vm.make(type.getName());
            default -> type.newInstance();
        };
    }
}
