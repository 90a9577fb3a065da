package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Reason;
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

    private final Scope scope;
    private final ClassLoading classLoading;
    private final Set<String> searches = new HashSet<>();

    PlugIns(Scope scope, ClassLoading classLoading) {
        this.scope = scope;
        this.classLoading = classLoading;
        scope.strings().forEach(this::note);
        scope.literals().forEach(literal -> {
            if (isPlugIn(literal.value()) && ConstantUses.escapes(literal)) {
                make(literal.value(), reason(literal));
            }
        });
    }

    private static Reason reason(Scope.Constant<?> name) {
        return new Reason.ImpliedBy(name.user(), "could be made by the library from its name in");
    }

    private void note(Scope.Constant<String> string) {
        String text = string.value();
        if (text.indexOf('.') < 0) {
            return;
        }
        switch (text) {
            case "java.protocol.handler.pkgs" ->
                makeAll(text, type -> type.name().endsWith("/Handler"), reason(string));
            case "java.content.handler.pkgs" ->
                makeAll(text, type -> Scope.isSubtype(type, "java/net/ContentHandler"), reason(string));
            case "java.util.logging.config.file", "java.security.auth.login.config" ->
                makeNamedIn(text, scope.inputs().resources(), reason(string));
            default -> {
                // A list of drivers or handlers, or a line of properties.
                for (StringTokenizer names = new StringTokenizer(text, ":,;= \n"); names.hasMoreTokens(); ) {
                    makeIfPlugIn(scope.graph().findInProgram(names.nextToken().replace('.', '/')), string);
                }
            }
        }
    }

    private void makeIfPlugIn(@Nullable ClassInfo type, Scope.Constant<?> name) {
        if (type != null && isPlugIn(type)) {
            make(type, reason(name));
        }
    }

    /** Logging, naming and security read files that no code names, such as {@code jndi.properties}. */
    void readConfiguration(Site site) {
        if (!searches.contains("files")) {
            List<Resource> files = new ArrayList<>();
            for (Resource resource : scope.inputs().resources()) {
                if (CONFIGURATION_ENDINGS.contains(ResourceTexts.endingOf(resource))) {
                    files.add(resource);
                }
            }
            makeNamedIn("files", files, site.mayUse());
        }
    }

    void makeUrlContexts(Site site) {
        makeAll("naming", type -> type.name().endsWith("URLContextFactory"), site.mayUse());
    }

    /** A security provider lists its hundreds of services under names that it puts together. */
    void makeSecurityServices(Site site) {
        makeAll("security", PlugIns::isSecurityService, site.mayUse());
    }

    private static boolean isSecurityService(ClassInfo type) {
        for (ClassInfo supertype : type.supertypes()) {
            String name = supertype.name();
            boolean isOfSecurity = name.contains("/security/")
                    || name.contains("/crypto/")
                    || name.startsWith("javax/net/ssl/")
                    || name.startsWith("javax/smartcardio/");
            if (supertype.isOpaque()
                    && isOfSecurity
                    && (name.endsWith("Spi") || name.endsWith("Factory") || name.endsWith("Service"))) {
                return true;
            }
        }
        return false;
    }

    private void makeAll(String search, Predicate<ClassInfo> isWanted, Reason reason) {
        if (searches.add(search)) {
            for (ClassInfo type : scope.graph().inputClasses()) {
                if (isWanted.test(type) && isPlugIn(type)) {
                    make(type, reason);
                }
            }
        }
    }

    private void makeNamedIn(String search, List<Resource> files, Reason reason) {
        if (searches.add(search)) {
            classLoading.forEachResource(files, (types, byApplication) -> {
                for (ClassInfo type : types) {
                    if (isPlugIn(type)) {
                        make(type, reason);
                    }
                }
            });
        }
    }

    private static boolean isPlugIn(ClassInfo type) {
        for (ClassInfo supertype : type.supertypes()) {
            if (supertype.isOpaque()
                    && (!EVERYDAY_PACKAGES.contains(ClassLoading.packageOf(supertype))
                            || supertype.name().equals(EXCEPTION_HANDLER))) {
                return true;
            }
        }
        return false;
    }

    /** Security services and property editors take an argument, and Swing's delegates have a factory. */
    private void make(ClassInfo type, Reason reason) {
        scope.construct(type, reason);
        for (MethodInfo method : type.methods()) {
            if (method.isConstructor()
                    && type.isConcrete()
                    && method.has(Opcodes.ACC_PUBLIC)
                    && takesOneJdkObject(method)) {
                scope.use(type, method, reason);
            }
        }
        if (Scope.isSubtype(type, "javax/swing/plaf/ComponentUI")) {
            scope.marker().keep(type, reason);
            for (ClassInfo level = type; level != null; level = level.superclass()) {
                scope.useMethods(level, "createUI", reason);
            }
        }
    }

    private static boolean takesOneJdkObject(MethodInfo constructor) {
        String descriptor = constructor.descriptor();
        return descriptor.startsWith("(Ljava") && descriptor.indexOf(';') == descriptor.indexOf(')') - 1;
    }
}
