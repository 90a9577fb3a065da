package app;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Logs through a provider that a service file names, with appenders that an XML file names. */
public class LogbackApp {
    public static void main(String[] args) {
        Logger log = LoggerFactory.getLogger(LogbackApp.class);
        MDC.put("order", "7");
        log.debug("filtered out");
        log.info("sifted {} of {}", 3, 4);
        log.atWarn().addKeyValue("left", 1).log("some chaff remains");
    }
}
