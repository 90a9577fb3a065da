package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** The providers of one service. The JDK's own iterator would need modules, URLs and reflection on members. */
final class ServiceFiles<S> implements Iterator<ServiceLoader.Provider<S>> {
    private final Class<S> service;
    private final ClassLoader loader;
    private List<String> names;
    private int next;

    ServiceFiles(Class<S> service, ClassLoader loader) {
        this.service = service;
        this.loader = loader;
    }

    @Override
    public boolean hasNext() {
        if (names == null) {
            names = new ArrayList<>();
            readFiles();
        }
        return next < names.size();
    }

    private void readFiles() {
        if (Loaders.isCustom(loader)) {
            try {
                for (URL file : Collections.list(loader.getResources("META-INF/services/" + service.getName()))) {
                    try (InputStream in = file.openStream()) {
                        addNames(in.readAllBytes());
                    }
                }
            } catch (IOException e) {
                throw failure(service, "Error accessing configuration file", e);
            }
        } else if (loader == Loaders.APPLICATION) {
            String name = "embedded:inputs/META-INF/services/" + service.getName();
            byte[] file;
            for (int copy = 0; (file = Embedded.read(name, copy)) != null; copy++) {
                addNames(file);
            }
        }
    }

    private void addNames(byte[] file) {
        String text = new String(file).replace('\r', '\n') + "\n";
        for (int start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            String line = text.substring(start, end) + "#";
            String name = line.substring(0, line.indexOf('#')).trim();
            if (!name.isEmpty() && !names.contains(name)) {
                names.add(name);
            }
        }
    }

    @Override
    public ServiceLoader.Provider<S> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        String name = names.get(next++);
        Class<?> type;
        try {
            type = Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw failure(service, "Provider " + name + " not found", null);
        }
        if (!service.isAssignableFrom(type)) {
            throw failure(service, name + " not a subtype", null);
        }
        return new Found<>(service, type.asSubclass(service));
    }

    private static Error failure(Class<?> service, String message, Throwable cause) {
        return new ServiceConfigurationError(service.getName() + ": " + message, cause);
    }

    private static final class Found<S> implements ServiceLoader.Provider<S> {
        private final Class<S> service;
        private final Class<? extends S> type;

        Found(Class<S> service, Class<? extends S> type) {
            this.service = service;
            this.type = type;
        }

        @Override
        public Class<? extends S> type() {
            return type;
        }

        @Override
        @SuppressWarnings("deprecation")
        public S get() {
            try {
                return type.newInstance();
            } catch (Throwable thrown) {
                throw failure(service, "Provider " + type.getName() + " could not be instantiated", thrown);
            }
        }
    }
}
