package jdk.xml.internal;

import java.util.Iterator;
import java.util.ServiceLoader;

/** Finds a program's own factory as the JDK does, which then finds its own by reflection too. The patches do not. */
public final class XmlFactories {
    private XmlFactories() {}

    /** The one that a system property names, or else a service. Null if there is neither. */
    @SuppressWarnings("deprecation")
    public static <T> T own(Class<T> type) {
        String name = System.getProperty(type.getName());
        if (name == null) {
            Iterator<T> services = ServiceLoader.load(type).iterator();
            return services.hasNext() ? services.next() : null;
        }
        try {
            return type.cast(Class.forName(name, true, ClassLoader.getSystemClassLoader())
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            throw new java.util.ServiceConfigurationError("Provider " + name + " could not be instantiated", e);
        }
    }
}
