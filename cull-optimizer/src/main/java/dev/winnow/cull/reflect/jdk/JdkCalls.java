package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.closed.LibraryFeeds;
import dev.winnow.cull.reflect.closed.LibraryMembers;
import dev.winnow.cull.reflect.guess.Guesswork;
import dev.winnow.cull.reflect.guess.MemberGuess;
import dev.winnow.cull.reflect.guess.MemberQuery;
import dev.winnow.cull.reflect.guess.MemberQuery.Sort;
import dev.winnow.cull.reflect.guess.MemberQuery.Visibility;
import dev.winnow.cull.reflect.jdk.JdkTable.Row;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LocalFacts;
import dev.winnow.cull.reflect.trace.NamePattern;
import dev.winnow.cull.reflect.trace.Relatives;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.cull.reflect.trace.Step;
import dev.winnow.cull.reflect.trace.Traced;
import dev.winnow.cull.reflect.trace.Tracer;
import dev.winnow.cull.reflect.trace.Wiring;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Applies the {@link Effect}s of each live call of a reflective method. */
public final class JdkCalls {
    /** Code that also runs on older JDKs finds these by their names, often in ways that no trace follows. */
    private static final Set<String> FOUND_BY_NAME = Set.of(
            "allocateInstance", "newConstructorForSerialization", "getRecordComponents", "getPermittedSubclasses");

    private final LiveProgram program;
    private final Tracer tracer;
    private final Guesswork guesses;
    private final JdkTable table = new JdkTable();
    private final ClassLoads loads;
    private final MemberLookups lookups;
    private final ClassUses classUses;
    private final Enums enums;
    private final AnnotationReads annotations;
    private final Serialization serialization;
    private final Services services;
    private final PlugIns plugIns;
    private @Nullable LibraryMembers libraryMembers;
    private final Set<String> indirect = new HashSet<>();

    /** @param isLoadedUnasked whether a service that is declared outside the inputs counts as loaded */
    public JdkCalls(
            LiveProgram program,
            Tracer tracer,
            ClassesByName classes,
            Guesswork guesses,
            Predicate<String> isLoadedUnasked) {
        this.program = program;
        this.tracer = tracer;
        this.guesses = guesses;
        loads = new ClassLoads(program, tracer, classes, guesses);
        lookups = new MemberLookups(program, tracer, guesses);
        classUses = new ClassUses(program);
        enums = new Enums(program);
        annotations = new AnnotationReads(program, enums);
        serialization = new Serialization(program, guesses, enums);
        services = new Services(program, guesses, isLoadedUnasked);
        plugIns = new PlugIns(program, guesses);
        lookups.ofJdkMethods().subscribe(lookup -> followIndirect(lookup.site(), lookup.owner(), lookup.name()));
    }

    /** Starts what a JVM and its class library do without being called. */
    public void startOnJvm() {
        plugIns.watchNames();
        guesses.libraries.jdkCalls().subscribe(call -> {
            // The guess for libraries covers their look-ups of members, and knows more of the classes.
            if (table.ownersOf(call.name()).contains(call.owner()) && !table.findsMembers(call.name())) {
                followIndirect(call.site(), call.owner(), call.name());
            }
        });
        program.instantiated.subscribe(enums::instantiated);
        program.keptItems.subscribe(mark -> {
            if (mark.item() instanceof ClassInfo) {
                serialization.kept(mark);
                annotations.keepDescribedSubclasses(mark);
            }
        });
        program.strings.subscribe(string -> {
            guesses.names.keepIfClassFile(string);
            followIfFoundByName(string);
        });
    }

    /** Starts the same for a class library that is compiled with the program. */
    public void startWith(LibraryFeeds library) {
        libraryMembers = new LibraryMembers(program, library, guesses.names);
        lookups.alsoLookInto(libraryMembers);
        annotations.readOnAllMembers();
        new CompiledLibrary(program, library).watch(annotations, serialization, services, libraryMembers);
        program.strings.subscribe(this::followIfFoundByName);
    }

    private void followIfFoundByName(LiveProgram.Loaded<String> string) {
        if (FOUND_BY_NAME.contains(string.value()) && string.user().kind() == Mark.Kind.LIVE) {
            followIndirect(Site.without(string.user(), string.offset(), ""), null, string.value());
        }
    }

    /** Code outside the inputs may read annotations, list enums and serialize. */
    public void allowUnseenCode(Mark cause) {
        Reason reason = new Reason.ImpliedBy(cause, "could be used by code outside the inputs, as could");
        annotations.list();
        serialization.use(reason);
        enums.useAllKept(reason);
    }

    public void calledOnSubtype(ClassInfo receiver, MethodInfo inherited) {
        classUses.inheritedCalls.of(receiver).add(inherited);
    }

    /** Takes any live call. */
    public void called(Mark caller, int offset, MethodInfo callee) {
        List<Row> rows =
                Wiring.isForeign(callee.owner()) || Tracer.isLoading(callee) ? table.rowsOf(callee) : List.of();
        if (!rows.isEmpty()) {
            program.agenda.later(() -> {
                Site site = Site.of(program.wiring, caller, offset, callee);
                rows.forEach(row -> follow(site, callee, row));
            });
        }
    }

    /** A reflective method may itself be found by reflection. Without its class, a name of one word says too little. */
    private void followIndirect(Site finder, @Nullable String owner, String pattern) {
        boolean isTelling = NamePattern.isExact(pattern) && !pattern.equals(pattern.toLowerCase(Locale.ROOT));
        for (String name : owner != null ? List.of(owner) : isTelling ? table.ownersOf(pattern) : List.<String>of()) {
            ClassInfo type = program.graph.find(name);
            if (type == null || !guesses.open.allows(finder.user()) || !indirect.add(name + pattern)) {
                continue;
            }
            for (MethodInfo method : type.methods()) {
                if (NamePattern.matches(pattern, method.name()) && !method.isConstructor()) {
                    Site site = Site.without(finder.user(), finder.offset(), Site.name(name, method.name()));
                    table.rowsOf(method).forEach(row -> follow(site, method, row));
                }
            }
        }
    }

    private void follow(Site site, MethodInfo callee, Row row) {
        Type[] parameters = Type.getArgumentTypes(callee.descriptor());
        int first = callee.isStatic() ? 0 : 1;
        int name = row.name() == JdkTable.LAST ? first + parameters.length - 1 : row.name();
        if (name >= first + parameters.length
                || name >= first && !parameters[name - first].getDescriptor().equals("Ljava/lang/String;")) {
            // This overload takes no name.
            return;
        }
        for (int i = 0; row.subject() == JdkTable.CLASSES && i < parameters.length; i++) {
            if (parameters[i].getDescriptor().equals("Ljava/lang/Class;")) {
                apply(row.effect(), site, callee, first + i, name);
            }
        }
        if (row.subject() != JdkTable.CLASSES) {
            apply(row.effect(), site, callee, row.subject(), name);
        }
    }

    private void apply(Effect effect, Site site, MethodInfo callee, int subject, int name) {
        MemberGuess members = guesses.members;
        switch (effect) {
            case LOAD -> loads.load(site, site.operand(name), callee.name().equals("forName"));
            case LOAD_FROM_TEXT -> guesses.names.load(site);
            case LOAD_BUNDLES -> loads.loadBundles(site, name == JdkTable.NONE ? Step.unseen() : site.operand(name));
            case LOAD_SERVICE -> services.load(site, tracer.values(site.operand(subject)));
            case PUBLIC_METHODS -> lookups.find(site, callee, subject, name, Sort.METHOD, Visibility.PUBLIC);
            case DECLARED_METHODS -> lookups.find(site, callee, subject, name, Sort.METHOD, Visibility.DECLARED);
            case RESOLVED_METHODS -> lookups.find(site, callee, subject, name, Sort.METHOD, Visibility.RESOLVED);
            case PUBLIC_FIELDS -> lookups.find(site, callee, subject, name, Sort.FIELD, Visibility.PUBLIC);
            case DECLARED_FIELDS -> lookups.find(site, callee, subject, name, Sort.FIELD, Visibility.DECLARED);
            case RESOLVED_FIELDS -> lookups.find(site, callee, subject, name, Sort.FIELD, Visibility.RESOLVED);
            case PUBLIC_CONSTRUCTORS -> lookups.find(site, callee, subject, name, Sort.CONSTRUCTOR, Visibility.PUBLIC);
            case DECLARED_CONSTRUCTORS ->
                lookups.find(site, callee, subject, name, Sort.CONSTRUCTOR, Visibility.DECLARED);
            case METHODS_OF_OBJECT -> lookups.findInObject(site, subject, name);
            case COMPONENT_PROPERTIES ->
                members.forFitting(
                        site,
                        program.instancesOf("javax/swing/JComponent"),
                        effect.name(),
                        (type, reason) ->
                                MemberQuery.of(Sort.METHOD, Visibility.PUBLIC).useIn(program, type, true, reason));
            case CALL_UNDISPATCHED -> lookups.callUndispatched(site);
            case CONSTRUCT_FROM_TEXT ->
                members.forFitting(site, program.kept, effect.name(), (type, reason) -> MemberQuery.of(
                                Sort.CONSTRUCTOR, Visibility.PUBLIC)
                        .taking(List.of("Ljava/lang/String;"))
                        .useIn(program, type, false, reason));
            case ALLOCATE -> useReaching(site, site.operand(subject), effect.name(), classUses::allocate);
            case INITIALIZE -> useReaching(site, site.operand(subject), effect.name(), program.marker::initialize);
            case LIST_CLASSES -> listClasses(site, site.operand(subject), callee.name());
            case ENCLOSING_METHOD ->
                useAnyKept(site, site.operand(subject), effect.name(), classUses::keepEnclosingMethod);
            case RECORD_COMPONENTS -> useAnyKept(site, site.operand(subject), effect.name(), classUses::useAccessors);
            case ENUM_CONSTANTS -> enums.useConstants(site, tracer.values(site.operand(subject)));
            case PROXY -> proxy(site, subject);
            case PROXY_ANY -> members.forFitting(site, program.kept, Effect.PROXY.name(), classUses::proxy);
            case MANAGE -> useReaching(site, site.operand(subject), effect.name(), classUses::manage);
            case EXPORT -> members.forFitting(site, program.kept, effect.name(), classUses::export);
            case COMPANIONS -> loads.constructCompanions(site, callee.name());
            case RETHROW -> classUses.rethrow(site);
            case READ_ANNOTATIONS -> annotations.read();
            case LIST_ANNOTATIONS -> annotations.list();
            case GET_PACKAGE -> annotations.getPackage(site);
            case SET_PROPERTY -> {
                guesses.computedTexts.add(site.user(), site.operand(name));
                plugIns.setProperty(site, tracer.values(site.operand(name)));
            }
            case SERIALIZE -> serialization.use(site.mayUse());
            case DESERIALIZE -> serialization.read(site);
            case USE_NAMED -> members.useNamedClasses(site);
            case USE_ANYTHING -> members.useAnything(site);
            case GENERATE_CODE -> members.generateCode(site);
            case DEFINE_CLASS -> members.defineClass(site);
            case CONSTRUCT_NAMED -> plugIns.constructNamed(site);
            case CONFIGURE -> plugIns.readConfiguration(site);
            case URL_CONTEXTS -> plugIns.makeUrlContexts(site);
            case SECURITY_SERVICES -> plugIns.makeSecurityServices(site);
            case RECORD_EVENTS -> classUses.recordEvents(site);
            case LOAD_NATIVE_LIBRARY -> classUses.keepNativeDeclarations(site);
            case START_PROCESS -> plugIns.launchNamed(site);
            case LIST_FILES -> guesses.scans.list(site);
            case NAME_PACKAGE -> guesses.scans.askForPackage(site, tracer);
        }
    }

    private void listClasses(Site site, Step subject, String method) {
        if (method.equals("getPermittedSubclasses") || method.equals("isSealed")) {
            useAnyKept(site, subject, method, (type, reason) -> {
                for (ClassInfo listed : Relatives.of(program, type, "getPermittedSubclasses")) {
                    program.marker.keep(listed, reason);
                    if (!method.equals("isSealed")) {
                        program.literals.add(new LiveProgram.Loaded<>(site.user(), site.offset(), listed));
                    }
                }
            });
        } else {
            useReaching(site, subject, method, (type, reason) -> Relatives.of(program, type, method)
                    .forEach(listed -> program.marker.keep(listed, reason)));
        }
    }

    private void proxy(Site site, int operand) {
        List<Step> elements = LocalFacts.elements(site.step(), operand);
        for (Step type : elements == null ? List.of(site.operand(operand)) : elements) {
            useAnyKept(site, type, Effect.PROXY.name(), classUses::proxy);
            LibraryMembers library = libraryMembers;
            if (library != null) {
                use(
                        site,
                        type,
                        (known, reason) -> {},
                        () -> guesses.members.forFitting(site, library.mentioned(), "library proxy", classUses::proxy));
            }
            useReaching(site, type, "relay", classUses::relayCalls);
            if (elements != null && elements.size() > 1) {
                use(site, type, classUses::shareMethods, () -> {});
            }
        }
    }

    private void useReaching(Site site, Step subject, String purpose, BiConsumer<ClassInfo, Reason> action) {
        use(site, subject, action, () -> guesses.members.forReaching(site, subject, purpose, action));
    }

    private void useAnyKept(Site site, Step subject, String purpose, BiConsumer<ClassInfo, Reason> action) {
        use(site, subject, action, () -> guesses.members.forFitting(site, program.kept, purpose, action));
    }

    private void use(Site site, Step subject, BiConsumer<ClassInfo, Reason> action, Runnable guess) {
        tracer.values(subject).subscribe(value -> {
            ClassInfo type = program.graph.findInProgram(value.text());
            if (value.form() != Traced.Form.CLASS) {
                guess.run();
            } else if (type != null) {
                action.accept(type, site.uses());
            }
        });
    }
}
