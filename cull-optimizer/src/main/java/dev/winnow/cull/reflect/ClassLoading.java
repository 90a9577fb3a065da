package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.work.Parallel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Which classes a name can load. An unknown name can load those that live strings and resources spell out. */
final class ClassLoading {
    private static final int MAX_MATCHES = 200;
    private static final String CLASS_LOADER = "java/lang/ClassLoader";
    private static final Set<String> LOADING_METHODS = Set.of("loadClass", "findClass", "findSystemClass");

    private final Scope scope;
    private final Map<String, Feed<Traced>> byPattern = new HashMap<>();
    private final Feed<ClassInfo> named;
    private final Feed<ClassInfo> namedByApplication;
    private final Feed<Site> unknownLoads;
    private @Nullable ClassMentions mentions;
    private boolean initializesLiterals;

    ClassLoading(Scope scope) {
        this.scope = scope;
        this.named = new Feed<>(scope.agenda());
        this.namedByApplication = new Feed<>(scope.agenda());
        this.unknownLoads = Feed.ofDistinct(scope.agenda());
    }

    /** The operand that names the class, if the method loads one by its name, and otherwise -1. */
    int nameOperand(String owner, String name, String descriptor) {
        if (name.equals("forName") && owner.equals("java/lang/Class")) {
            return descriptor.startsWith("(Ljava/lang/Module;") ? 1 : 0;
        }
        boolean loads = LOADING_METHODS.contains(name)
                && descriptor.startsWith("(Ljava/lang/String;")
                && descriptor.endsWith(")Ljava/lang/Class;");
        ClassInfo loader = loads ? scope.graph().find(owner) : null;
        if (loader == null) {
            return -1;
        }
        MethodInfo method = scope.graph().linker().resolveMethod(loader, name, descriptor);
        boolean isLoader =
                Scope.isSubtype(loader, CLASS_LOADER) || owner.equals("java/lang/invoke/MethodHandles$Lookup");
        return isLoader && method != null && !method.isStatic() ? 1 : -1;
    }

    /** A class loader that asks another passes on a name that its own caller accounts for. */
    private static boolean delegates(MethodInfo caller) {
        return LOADING_METHODS.contains(caller.name()) && Scope.isSubtype(caller.owner(), CLASS_LOADER);
    }

    /** The classes that an unknown name can load.  It is empty unless live code loads one, or reads a class file. */
    Feed<ClassInfo> named() {
        return named;
    }

    /** Those of {@link #named} that are the application's, or that it names. */
    Feed<ClassInfo> namedByApplication() {
        return namedByApplication;
    }

    private ClassMentions mentions() {
        if (mentions == null) {
            mentions = new ClassMentions(scope.graph());
        }
        return mentions;
    }

    void load(Site site, Flow names, boolean initializes) {
        boolean delegates = delegates(site.method());
        names.forEach(name -> classes(name.pattern()).forEach(value -> {
            ClassInfo type = value.kind() == Traced.Kind.CLASS ? scope.graph().findInProgram(elementName(value)) : null;
            if (type != null && initializes && !value.text().startsWith("[")) {
                scope.marker().initialize(type, site.uses());
            } else if (type != null) {
                scope.marker().keep(type, site.uses());
            } else if (value.kind() == Traced.Kind.NAMED_CLASS && !delegates) {
                loadUnknown(site);
            } else if (value.kind() == Traced.Kind.UNKNOWN && initializes && !delegates) {
                initializeLiterals(site);
            }
        }));
    }

    /** The name may be one that {@code getName} gave. The class of an instance is initialized already. */
    private void initializeLiterals(Site site) {
        if (!initializesLiterals) {
            initializesLiterals = true;
            Reason reason = site.mayUse();
            scope.literals().forEach(literal -> {
                if (ConstantUses.escapes(literal)) {
                    scope.marker().initialize(literal.value(), reason);
                }
            });
        }
    }

    private static String elementName(Traced type) {
        String name = type.text();
        return name.startsWith("[") && name.endsWith(";")
                ? name.substring(name.indexOf('L') + 1, name.length() - 1)
                : name;
    }

    void loadUnknown(Site site) {
        scope.unresolved().add(site, UnresolvedSites.CLASS);
        if (unknownLoads.size() > 0) {
            return;
        }
        Reason reason = site.mayUse();
        named.forEach(type -> scope.marker().initialize(type, reason));
        initializeLiterals(site);
        ClassMentions names = mentions();
        NameParts parts = new NameParts(scope);
        scope.strings().forEach(string -> {
            if (!ConstantUses.mayNameClasses(string)) {
                return;
            }
            boolean byApplication =
                    scope.application().contains(string.user().item().owner());
            addNamed(names.in(string.value(), byApplication), byApplication);
            if (byApplication) {
                addNamed(parts.completing(string.value()), true);
            }
        });
        forEachResource(scope.inputs().resources(), this::addNamed);
        unknownLoads.add(site);
    }

    /** Has an element once live code loads a class by an unknown name. */
    Feed<Site> unknownLoads() {
        return unknownLoads;
    }

    /** Gives the classes that each resource names, and whether the resource is the application's. */
    void forEachResource(List<Resource> resources, BiConsumer<List<ClassInfo>, Boolean> action) {
        if (resources.isEmpty()) {
            return;
        }
        ClassMentions names = mentions();
        Application application = scope.application();
        List<List<ClassInfo>> found = new ArrayList<>(Collections.nCopies(resources.size(), List.of()));
        Parallel.forEach(resources.size(), i -> {
            Resource resource = resources.get(i);
            Set<ClassInfo> named = new LinkedHashSet<>();
            ResourceTexts.readIfConfiguring(
                    resource, text -> named.addAll(names.in(text, application.owns(resource.input()))));
            found.set(i, List.copyOf(named));
        });
        for (int i = 0; i < resources.size(); i++) {
            action.accept(found.get(i), application.owns(resources.get(i).input()));
        }
    }

    void addNamed(List<ClassInfo> types, boolean byApplication) {
        for (ClassInfo type : types) {
            named.add(type);
            if (byApplication || scope.application().contains(type)) {
                namedByApplication.add(type);
            }
        }
    }

    /** The classes that names of a pattern load. */
    Feed<Traced> classes(String pattern) {
        Feed<Traced> flow = byPattern.get(pattern);
        if (flow == null) {
            flow = new Feed<>(scope.agenda());
            byPattern.put(pattern, flow);
            fill(flow, pattern.replace('.', '/'));
        }
        return flow;
    }

    private void fill(Feed<Traced> flow, String pattern) {
        if (NamePattern.isExact(pattern)) {
            flow.add(Traced.ofClass(pattern));
            if (scope.graph().isClosedWorld() && scope.graph().findInProgram(pattern) == null) {
                for (ClassInfo type : mentions().spelled(pattern)) {
                    flow.add(Traced.ofClass(type.name()));
                }
            }
        } else if (pattern.equals(NamePattern.CLASS_NAME)) {
            flow.add(Traced.UNKNOWN);
        } else if (pattern.equals(NamePattern.CALLER_NAME)) {
            flow.add(Traced.NAMED_CLASS);
            scope.kept().forEach(type -> {
                if (scope.application().contains(type)) {
                    flow.add(Traced.ofClass(type.name()));
                }
            });
        } else if (pattern.equals(NamePattern.CLASS_NAME + "$" + NamePattern.ANY)) {
            flow.add(Traced.NAMED_CLASS);
            addMemberClasses(flow);
        } else if (!NamePattern.isSelective(pattern) || pattern.startsWith("[")) {
            flow.add(Traced.NAMED_CLASS);
        } else if (pattern.startsWith(NamePattern.CLASS_NAME) && NamePattern.isExact(pattern.substring(1))) {
            scope.kept().forEach(type -> {
                String name = type.name() + pattern.substring(1);
                if (scope.graph().findInProgram(name) != null) {
                    flow.add(Traced.ofClass(name));
                }
            });
        } else {
            addMatches(flow, pattern);
        }
    }

    private void addMemberClasses(Feed<Traced> flow) {
        Feeds<String, ClassInfo> byOuter = new Feeds<>(scope.agenda(), true);
        for (ClassInfo type : scope.graph().inputClasses()) {
            int dollar = type.name().lastIndexOf('$');
            if (dollar > 0 && scope.application().contains(type)) {
                byOuter.of(type.name().substring(0, dollar)).add(type);
            }
        }
        scope.kept().forEach(outer -> byOuter.of(outer.name()).forEach(type -> flow.add(Traced.ofClass(type.name()))));
    }

    /** A pattern that fits much of a library says no more of its subpackages than an unknown name does. */
    private void addMatches(Feed<Traced> flow, String pattern) {
        boolean isLoose = scope.graph().isClosedWorld();
        List<String> wanted = NamePattern.parts(isLoose ? loose(pattern) : pattern);
        String prefix = NamePattern.knownPrefix(pattern);
        List<ClassInfo> matches = new ArrayList<>();
        for (ClassInfo type : scope.graph().inputClasses()) {
            if (NamePattern.matches(wanted, isLoose ? loose(type.name()) : type.name())) {
                matches.add(type);
            }
        }
        for (ClassInfo type : matches) {
            boolean isLikely = matches.size() <= MAX_MATCHES
                    || type.name().indexOf('/', prefix.length()) < 0
                    || scope.application().contains(type);
            flow.add(isLikely ? Traced.ofClass(type.name()) : Traced.NAMED_CLASS);
        }
    }

    private static String loose(String name) {
        return name.replace('$', '/').replace('_', '/');
    }

    /** Code may read a class file as a resource, by its path from the root or from the code's own package. */
    void keepIfClassFile(Scope.Constant<String> string) {
        String text = string.value();
        if (!text.endsWith(".class")) {
            return;
        }
        String path = text.substring(text.startsWith("/") ? 1 : 0, text.lastIndexOf('.'));
        for (String name : List.of(path, packageOf(string.user().item().owner()) + "/" + path)) {
            ClassInfo type = scope.graph().findInProgram(name);
            if (type != null) {
                scope.marker().keep(type, new Reason.ImpliedBy(string.user(), "could be read as a resource by"));
                addNamed(List.of(type), true);
            }
        }
    }

    static String packageOf(ClassInfo type) {
        return type.name().substring(0, Math.max(0, type.name().lastIndexOf('/')));
    }

    /** JavaBeans finds a class's helpers by adding a word to its name. */
    void constructCompanions(Site site, String suffix) {
        classes(NamePattern.CLASS_NAME + suffix).forEach(companion -> {
            ClassInfo type = scope.graph().findInProgram(companion.text());
            if (type != null) {
                scope.construct(type, site.mayUse());
            }
        });
    }

    /** {@code ResourceBundle} loads the class of the base name, and of that name with each locale's suffix. */
    void loadBundles(Site site, Flow baseNames) {
        baseNames.forEach(baseName -> {
            String base = baseName.pattern().replace('.', '/');
            List<String> pattern = NamePattern.parts(base);
            List<String> localized = NamePattern.parts(base + "_" + NamePattern.ANY);
            for (ClassInfo type : scope.graph().inputClasses()) {
                if ((NamePattern.matches(pattern, type.name()) || NamePattern.matches(localized, type.name()))
                        && isBundle(type)) {
                    scope.construct(type, site.uses());
                }
            }
        });
    }

    private boolean isBundle(ClassInfo type) {
        String superName = type.superName();
        return superName != null
                && (superName.endsWith("Bundle") || scope.graph().findInProgram(superName) != null)
                && Scope.isSubtype(type, "java/util/ResourceBundle");
    }
}
