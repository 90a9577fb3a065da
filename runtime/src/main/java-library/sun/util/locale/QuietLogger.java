package sun.util.locale;

import java.util.ResourceBundle;

/** Takes the locale providers' notes about odd locales, for which they would bring in all of logging. */
public final class QuietLogger implements System.Logger {
    private QuietLogger() {}

    public static System.Logger named(String name) {
        return new QuietLogger();
    }

    @Override
    public String getName() {
        return "";
    }

    @Override
    public boolean isLoggable(Level level) {
        return false;
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {}

    @Override
    public void log(Level level, ResourceBundle bundle, String format, Object... parameters) {}
}
