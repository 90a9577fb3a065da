package dev.winnow.cull.reflect.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.guess.Guesswork;
import dev.winnow.cull.reflect.guess.ResourceTexts;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Traced;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.ModuleProvideNode;

/** Keeps the providers that service files and {@code provides} clauses name, for the services that can be loaded. */
final class Services {
    private final LiveProgram program;
    private final Guesswork guesses;
    private final Map<String, Map<ClassInfo, Resource>> providers = new LinkedHashMap<>();

    Services(LiveProgram program, Guesswork guesses, Predicate<String> isLoadedUnasked) {
        this.guesses = guesses;
        this.program = program;
        for (Resource resource : guesses.names.resources()) {
            if (ResourceTexts.isServiceFile(resource.name())) {
                readServiceFile(resource);
            }
        }
        for (Resource resource : guesses.names.resources()) {
            if (EntryNames.unversioned(resource.name()).equals("module-info.class")) {
                readModule(resource);
            }
        }
        // Code outside the inputs may load a service that is declared there, at any time and without being asked.
        for (Map.Entry<String, Map<ClassInfo, Resource>> service : providers.entrySet()) {
            if (!program.graph.isClosedWorld()
                    && isDeclaredOutside(service.getKey())
                    && isLoadedUnasked.test(service.getKey())) {
                service.getValue()
                        .forEach((type, source) -> provide(type, new Reason.NamedInResource(source.location())));
            }
        }
        if (!providers.isEmpty()) {
            program.strings.subscribe(this::noteHandWrittenLoader);
        }
    }

    private boolean isDeclaredOutside(String service) {
        return program.graph.findInProgram(service) == null || program.graph.findOutsideInputs(service) != null;
    }

    private void readServiceFile(Resource file) {
        String service =
                file.name().substring(ResourceTexts.SERVICES.length() + 1).replace('.', '/');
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
        ClassInfo type = program.graph.findInProgram(provider);
        if (type != null) {
            providers.computeIfAbsent(service, absent -> new LinkedHashMap<>()).putIfAbsent(type, source);
        }
    }

    /** A program that names the folder reads the files by itself. */
    private void noteHandWrittenLoader(LiveProgram.Loaded<String> string) {
        if (string.value().contains(ResourceTexts.SERVICES) && string.user().kind() == Mark.Kind.LIVE) {
            loadAny(Site.without(string.user(), string.offset(), "a read of service files"));
        }
    }

    void load(Site site, Feed<Traced> services) {
        services.subscribe(service -> {
            if (service.form() == Traced.Form.CLASS) {
                load(service.text(), site.uses());
            } else {
                loadAny(site);
            }
        });
    }

    private void loadAny(Site site) {
        guesses.members.forFitting(site, program.kept, "services", (type, reason) -> load(type.name(), reason));
    }

    boolean hasProviders(String service) {
        return providers.containsKey(service);
    }

    void load(String service, Reason reason) {
        providers.getOrDefault(service, Map.of()).keySet().forEach(type -> provide(type, reason));
    }

    private void provide(ClassInfo type, Reason reason) {
        guesses.candidates.addProvider(type);
        program.marker.keep(type, reason);
        program.construct(type, reason);
        for (MethodInfo method : type.methods()) {
            if (method.name().equals("provider")
                    && method.isStatic()
                    && method.descriptor().startsWith("()")) {
                program.marker.use(type, method, reason);
            }
        }
    }
}
