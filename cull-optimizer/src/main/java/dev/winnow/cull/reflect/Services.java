package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.ModuleProvideNode;

/** Keeps the providers that service files and {@code provides} clauses name, for the services that can be loaded. */
final class Services {
    private static final String FOLDER = "META-INF/services";

    private final Scope scope;
    private final Map<String, List<Provider>> providers = new LinkedHashMap<>();
    private boolean loadsAnyService;

    private record Provider(ClassInfo type, Resource source) {}

    Services(Scope scope) {
        this.scope = scope;
        for (Resource resource : scope.inputs().resources()) {
            if (isServiceFile(resource.name())) {
                readServiceFile(resource);
            } else if (EntryNames.unversioned(resource.name()).equals("module-info.class")) {
                readModule(resource);
            }
        }
        // Code outside the inputs may load a service that is declared there, at any time and without being asked.
        for (Map.Entry<String, List<Provider>> service : providers.entrySet()) {
            if (!scope.graph().isClosedWorld() && isDeclaredOutside(service.getKey())) {
                for (Provider provider : service.getValue()) {
                    provide(
                            provider,
                            new Reason.NamedInResource(provider.source().location()));
                }
            }
        }
        if (!providers.isEmpty()) {
            scope.strings().forEach(this::noteHandWrittenLoader);
        }
    }

    static boolean isServiceFile(String name) {
        return name.startsWith(FOLDER) && name.lastIndexOf('/') == FOLDER.length();
    }

    private boolean isDeclaredOutside(String service) {
        return scope.graph().findInProgram(service) == null || scope.graph().findOutsideInputs(service) != null;
    }

    private void readServiceFile(Resource file) {
        String service = file.name().substring(FOLDER.length() + 1).replace('.', '/');
        String text = new String(file.bytes(), UTF_8).replace("\uFEFF", "");
        for (StringTokenizer lines = new StringTokenizer(text, "\r\n"); lines.hasMoreTokens(); ) {
            String line = lines.nextToken() + "#";
            add(service, line.substring(0, line.indexOf('#')).trim().replace('.', '/'), file);
        }
    }

    private void readModule(Resource descriptor) {
        ClassNode node = new ClassNode();
        byte[] bytes = descriptor.bytes();
        try {
            new ClassReader(bytes).accept(node, 0);
        } catch (RuntimeException e) {
            throw new BadInputException(descriptor.location() + " is not a valid module descriptor", e);
        }
        if (node.module != null && node.module.provides != null) {
            for (ModuleProvideNode clause : node.module.provides) {
                for (String provider : clause.providers) {
                    add(clause.service, provider, descriptor);
                }
            }
        }
    }

    private void add(String service, String provider, Resource source) {
        ClassInfo type = scope.graph().findInProgram(provider);
        if (type != null) {
            providers.putIfAbsent(service, new ArrayList<>());
            providers.get(service).add(new Provider(type, source));
        }
    }

    /** A program that names the folder reads the files by itself. */
    private void noteHandWrittenLoader(Scope.Constant<String> string) {
        if (string.value().contains(FOLDER)) {
            loadAny(new Reason.ImpliedBy(string.user(), "is in a service file that could be read by"));
        }
    }

    void load(Site site, Traced service) {
        if (service.kind() == Traced.Kind.CLASS) {
            load(service.text(), site.uses());
        } else {
            loadAny(site.mayUse());
        }
    }

    private void loadAny(Reason reason) {
        if (!loadsAnyService) {
            loadsAnyService = true;
            scope.kept().forEach(type -> load(type.name(), reason));
        }
    }

    private void load(String service, Reason reason) {
        for (Provider provider : providers.getOrDefault(service, List.of())) {
            provide(provider, reason);
        }
    }

    private void provide(Provider provider, Reason reason) {
        ClassInfo type = provider.type();
        scope.marker().keep(type, reason);
        scope.construct(type, reason);
        for (MethodInfo method : type.methods()) {
            if (method.name().equals("provider")
                    && method.isStatic()
                    && method.descriptor().startsWith("()")) {
                scope.use(type, method, reason);
            }
        }
    }
}
