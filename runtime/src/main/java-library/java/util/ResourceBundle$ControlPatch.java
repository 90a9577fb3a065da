package java.util;

import java.io.IOException;
import java.io.InputStream;

class ResourceBundle$ControlPatch {
    /** It needs neither reflection nor addresses. */
    @Replaces
    private ResourceBundle newBundle0(String name, String format, ClassLoader loader, boolean reload)
            throws IOException {
        if (format.equals("java.class")) {
            Class<?> type = Vm.classNamed(name);
            return type != null && ResourceBundle.class.isAssignableFrom(type) ? (ResourceBundle) Vm.make(name) : null;
        }
        if (!format.equals("java.properties")) {
            throw new IllegalArgumentException("unknown format: " + format);
        }
        String file = name.replace('.', '/') + ".properties";
        InputStream ofJdk = Embedded.open("embedded:named/".concat(file));
        try (InputStream in = ofJdk != null || loader == null ? ofJdk : loader.getResourceAsStream(file)) {
            return in == null ? null : new PropertyResourceBundle(in);
        }
    }
}
