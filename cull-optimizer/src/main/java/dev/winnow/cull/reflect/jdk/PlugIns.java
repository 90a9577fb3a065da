package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Questions;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.guess.Guess;
import dev.winnow.cull.reflect.guess.Guesswork;
import dev.winnow.cull.reflect.guess.ResourceTexts;
import dev.winnow.cull.reflect.trace.ConstantUses;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Traced;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The JDK makes log handlers, drivers, parser factories and the like from names that it is handed in properties,
 * arguments and files. So a string or literal that names a subclass of such a type makes one.
 */
final class PlugIns {
    private static final Set<String> EVERYDAY_PACKAGES =
            Set.of("java/lang", "java/lang/constant", "java/io", "java/util", "java/util/function");
    private static final String EXCEPTION_HANDLER = "java/lang/Thread$UncaughtExceptionHandler";
    private static final Set<String> CONFIGURATION_ENDINGS =
            Set.of("properties", "conf", "config", "cfg", "policy", "security");

    private final LiveProgram program;
    private final Guesswork guesses;
    private final Set<String> searches = new HashSet<>();

    PlugIns(LiveProgram program, Guesswork guesses) {
        this.program = program;
        this.guesses = guesses;
    }

    void watchNames() {
        program.strings.subscribe(this::note);
        program.literals.subscribe(literal -> {
            if (ConstantUses.escapes(literal)) {
                makeIfPlugIn(literal.value(), literal);
            }
        });
    }

    private static Site siteOf(LiveProgram.Loaded<?> name) {
        return Site.without(name.user(), name.offset(), "the JDK's use of a name");
    }

    private void note(LiveProgram.Loaded<String> string) {
        String text = string.value();
        if (text.indexOf('.') < 0) {
            return;
        }
        switch (text) {
            case "java.protocol.handler.pkgs" ->
                makeAll(text, type -> type.name().endsWith("/Handler"), siteOf(string));
            case "java.content.handler.pkgs" ->
                makeAll(text, type -> type.isSubtypeOf("java/net/ContentHandler"), siteOf(string));
            case "java.util.logging.config.file", "java.security.auth.login.config" ->
                makeNamedIn(text, guesses.names.resources(), siteOf(string));
            case "java.util.logging.config.class" -> constructNamed(siteOf(string));
            default -> {
                // A list of drivers or handlers, or a line of properties.
                for (StringTokenizer names = new StringTokenizer(text, ":,;= \n"); names.hasMoreTokens(); ) {
                    makeIfPlugIn(program.graph.findInProgram(names.nextToken().replace('.', '/')), string);
                }
            }
        }
    }

    private void makeIfPlugIn(@Nullable ClassInfo type, LiveProgram.Loaded<?> name) {
        if (type != null && isPlugIn(type) && guesses.open.allows(name.user())) {
            make(type, Guess.NAMED.at(siteOf(name)));
        }
    }

    /** Logging, naming and security read files that no code names, such as {@code jndi.properties}. */
    void readConfiguration(Site site) {
        if (!searches.contains("files")) {
            List<Resource> files = new ArrayList<>();
            for (Resource resource : guesses.names.resources()) {
                if (CONFIGURATION_ENDINGS.contains(ResourceTexts.endingOf(resource))) {
                    files.add(resource);
                }
            }
            makeNamedIn("files", files, site);
        }
    }

    void makeUrlContexts(Site site) {
        makeAll("naming", type -> type.name().endsWith("URLContextFactory"), site);
    }

    /** A security provider lists its hundreds of services under names that it puts together. */
    void makeSecurityServices(Site site) {
        makeAll("security", PlugIns::isSecurityService, site);
    }

    private static boolean isSecurityService(ClassInfo type) {
        for (ClassInfo supertype : type.supertypes()) {
            String name = supertype.name();
            boolean isOfSecurity = name.contains("/security/")
                    || name.contains("/crypto/")
                    || name.startsWith("javax/net/ssl/")
                    || name.startsWith("javax/smartcardio/");
            if (!supertype.isInput()
                    && isOfSecurity
                    && (name.endsWith("Spi") || name.endsWith("Factory") || name.endsWith("Service"))) {
                return true;
            }
        }
        return false;
    }

    private void makeAll(String search, Predicate<ClassInfo> isWanted, Site site) {
        if (guesses.open.allows(site.user()) && searches.add(search)) {
            Reason reason = Guess.FITTING.at(site);
            for (ClassInfo type : program.graph.inputClasses()) {
                if (isWanted.test(type) && isPlugIn(type)) {
                    make(type, reason);
                }
            }
        }
    }

    private void makeNamedIn(String search, List<Resource> files, Site site) {
        for (Resource file : guesses.open.allows(site.user()) && searches.add(search) ? files : List.<Resource>of()) {
            for (ClassInfo type : guesses.names.namedIn(file)) {
                if (isPlugIn(type)) {
                    make(type, Guess.NAMED.at(site));
                }
            }
        }
    }

    /** The JDK makes managers, factories and the like of the class that a property names. */
    void setProperty(Site site, Feed<Traced> values) {
        values.subscribe(value -> {
            ClassInfo type = program.graph.findInProgram(value.pattern().replace('.', '/'));
            if (type != null && guesses.open.allows(site.user())) {
                program.marker.questions().add(type, Questions.About.CONSTRUCTORS, null);
                program.construct(type, Guess.NAMED.at(site));
            }
        });
    }

    void constructNamed(Site site) {
        guesses.names.load(site);
        if (guesses.open.allows(site.user()) && searches.add("named")) {
            guesses.names.named().subscribe(type -> program.construct(type, Guess.NAMED.at(site)));
        }
    }

    /** The process may be a second JVM, started on a class that a literal or a string names. */
    void launchNamed(Site site) {
        if (guesses.open.allows(site.user()) && searches.add("process")) {
            Reason reason = Guess.NAMED.at(site);
            program.literals.subscribe(
                    literal -> launch(ConstantUses.escapes(literal) ? literal.value() : null, reason));
            program.strings.subscribe(
                    string -> launch(program.graph.findInProgram(string.value().replace('.', '/')), reason));
        }
    }

    private void launch(@Nullable ClassInfo type, Reason reason) {
        for (String entry : List.of("main", "premain", "agentmain")) {
            if (type != null) {
                program.useMethods(type, entry, reason);
            }
        }
    }

    private static boolean isPlugIn(ClassInfo type) {
        for (ClassInfo supertype : type.supertypes()) {
            if (!supertype.isInput()
                    && (!EVERYDAY_PACKAGES.contains(LiveProgram.packageOf(supertype.name()))
                            || supertype.name().equals(EXCEPTION_HANDLER))) {
                return true;
            }
        }
        return false;
    }

    /** Security services and property editors take an argument, and Swing's delegates and image formats have a factory. */
    private void make(ClassInfo type, Reason reason) {
        program.construct(type, reason);
        for (MethodInfo method : type.methods()) {
            if (method.isConstructor()
                    && type.isConcrete()
                    && method.has(Opcodes.ACC_PUBLIC)
                    && takesOneJdkObject(method)) {
                program.marker.use(type, method, reason);
            }
        }
        if (type.isSubtypeOf("javax/swing/plaf/ComponentUI")) {
            program.marker.keep(type, reason);
            program.useMethods(type, "createUI", reason);
        } else if (type.isSubtypeOf("javax/imageio/metadata/IIOMetadataFormat")) {
            program.useMethods(type, "getInstance", reason);
        }
    }

    private static boolean takesOneJdkObject(MethodInfo constructor) {
        String descriptor = constructor.descriptor();
        return descriptor.startsWith("(Ljava") && descriptor.indexOf(';') == descriptor.indexOf(')') - 1;
    }
}
