package java.lang;

import java.util.Iterator;
import java.util.ServiceLoader;

abstract class System$LoggerFinderPatch {
    @Existing
    private static volatile System.LoggerFinder service;

    /** The program's own, or else the one that passes messages to {@code java.util.logging}. */
    @Replaces
    static System.LoggerFinder accessProvider() {
        if (service == null) {
            Iterator<System.LoggerFinder> own = ServiceLoader.load(
                            System.LoggerFinder.class, ClassLoader.getSystemClassLoader())
                    .iterator();
            service = own.hasNext()
                    ? own.next()
                    : (System.LoggerFinder) Vm.make("sun.util.logging.internal.LoggingProviderImpl");
        }
        return service;
    }
}
