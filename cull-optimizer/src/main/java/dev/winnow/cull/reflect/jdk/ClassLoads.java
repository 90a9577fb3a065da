package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.guess.Guess;
import dev.winnow.cull.reflect.guess.Guesswork;
import dev.winnow.cull.reflect.guess.OpenSites;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.NamePattern;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Step;
import dev.winnow.cull.reflect.trace.Traced;
import dev.winnow.cull.reflect.trace.Tracer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that load classes by name. */
final class ClassLoads {
    private final LiveProgram program;
    private final Tracer tracer;
    private final ClassesByName classes;
    private final Guesswork guesses;
    private final Set<String> done = new HashSet<>();
    private @Nullable List<ClassInfo> bundles;

    ClassLoads(LiveProgram program, Tracer tracer, ClassesByName classes, Guesswork guesses) {
        this.program = program;
        this.tracer = tracer;
        this.classes = classes;
        this.guesses = guesses;
    }

    void load(Site site, Step name, boolean initializes) {
        // A class loader that asks another passes on a name that its own caller accounts for.
        boolean delegates = Tracer.isLoading(site.method()) && name.isParameter();
        tracer.values(name).subscribe(text -> classes.named(text.pattern()).subscribe(value -> {
            String found = value.text();
            boolean isArray = found.startsWith("[") && found.endsWith(";");
            ClassInfo type = program.graph.findInProgram(
                    isArray ? found.substring(found.indexOf('L') + 1, found.length() - 1) : found);
            if (value.form() != Traced.Form.CLASS) {
                if (!delegates) {
                    guesses.names.load(site, text.pattern());
                    guesses.computedTexts.addAround(site);
                }
            } else if (type != null && initializes && !isArray) {
                program.marker.initialize(type, site.uses());
            } else if (type != null) {
                program.marker.keep(type, site.uses());
            }
        }));
    }

    /** {@code ResourceBundle} loads the class of the base name, and of that name with each locale's suffix. */
    void loadBundles(Site site, Step baseName) {
        tracer.values(baseName).subscribe(value -> {
            String base = value.pattern().replace('.', '/');
            boolean isProven = NamePattern.letters(base) > 0;
            if (!isProven && !guesses.open.admit(site, OpenSites.CLASS, Guess.FITTING) || !done.add(base)) {
                return;
            }
            for (ClassInfo type : bundles()) {
                if (NamePattern.matches(base, type.name())
                        || NamePattern.matches(base + "_" + NamePattern.ANY, type.name())) {
                    program.construct(type, isProven ? site.uses() : Guess.FITTING.at(site));
                }
            }
        });
    }

    private List<ClassInfo> bundles() {
        if (bundles == null) {
            bundles = new ArrayList<>();
            for (ClassInfo type : program.graph.inputClasses()) {
                String superName = String.valueOf(type.superName());
                boolean mayBeBundle = superName.endsWith("Bundle") || program.graph.findInProgram(superName) != null;
                if (mayBeBundle && type.isSubtypeOf("java/util/ResourceBundle")) {
                    bundles.add(type);
                }
            }
        }
        return bundles;
    }

    private void keepAbstractMethods(ClassInfo type, Reason reason) {
        for (MethodInfo method : type.methods()) {
            if (method.isAbstract()) {
                program.marker.keep(method, reason);
            }
        }
    }

    /** JavaBeans finds a class's helpers by adding a word to its name, and lists the methods of its listeners. */
    void constructCompanions(Site site, String method) {
        if (!method.equals("findEditor")) {
            guesses.members.forFitting(
                    site, program.keptSubtypes("java/util/EventListener"), "listeners", this::keepAbstractMethods);
        }
        for (String suffix : method.equals("findEditor")
                ? List.of("Editor")
                : List.of("BeanInfo", "Customizer", "PersistenceDelegate")) {
            guesses.members.forFitting(site, program.kept, suffix, (type, reason) -> {
                ClassInfo companion = program.graph.findInProgram(type.name() + suffix);
                if (companion != null) {
                    program.construct(companion, reason);
                }
            });
        }
    }
}
