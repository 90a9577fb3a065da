package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.Lookup.Kind;
import dev.winnow.cull.reflect.Lookup.Visibility;
import dev.winnow.cull.reflect.ValueTracer.Place;
import dev.winnow.cull.trie.ClassNameTrie;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;

/** What each reflective method of the class library does with its operands. */
final class ReflectiveCalls {
    private final Scope scope;
    private final ValueTracer tracer;
    private final ClassLoading classLoading;
    private final Exposure exposure;
    private final Enums enums;
    private final Annotations annotations;
    private final Serialization serialization;
    private final Services services;
    private final MemberLookups members;
    private final MemberGuesses guesses;
    private final ClassUses classUses;

    /** Null in a closed world. */
    private final @Nullable UnreadCode unread;

    /** The classes that call {@code MethodHandles.lookup}. */
    private final Feed<ClassInfo> lookupClasses;

    private boolean generatesCode;

    /** What follows calls into code that winnow does not read. */
    private record UnreadCode(JdkFrameworks frameworks, ClassPathScans scans, LibraryBoundary boundary) {}

    ReflectiveCalls(
            Scope scope,
            ValueTracer tracer,
            ClassLoading classLoading,
            Exposure exposure,
            Enums enums,
            Annotations annotations,
            Serialization serialization) {
        this.scope = scope;
        this.tracer = tracer;
        this.classLoading = classLoading;
        this.exposure = exposure;
        this.enums = enums;
        this.annotations = annotations;
        this.serialization = serialization;
        this.services = new Services(scope);
        this.guesses = new MemberGuesses(scope, classLoading, exposure, annotations);
        this.members = new MemberLookups(scope, tracer, classLoading, guesses);
        this.lookupClasses = new Feed<>(scope.agenda());
        this.classUses = new ClassUses(scope, exposure);
        this.unread = scope.graph().isClosedWorld() ? null : unreadCode();
    }

    private UnreadCode unreadCode() {
        ClassPathScans scans = new ClassPathScans(scope, classLoading);
        return new UnreadCode(
                new JdkFrameworks(scope, tracer, classLoading, members, guesses, exposure, classUses, annotations),
                scans,
                new LibraryBoundary(scope, tracer, classLoading, members, guesses, exposure, classUses, scans));
    }

    /** A quick test that every live call goes through. */
    static boolean mayBeReflective(MethodInfo method) {
        return method.owner().isOpaque()
                || switch (method.name()) {
                    case "forName", "newInstance", "valueOf", "loadClass", "getEnumConstants", "getSealedSubclasses" ->
                        true;
                    default -> false;
                }
                || method.owner().name().equals("java/lang/Class");
    }

    void follow(Site site) {
        MethodInfo method = (MethodInfo) site.target();
        String owner = method.owner().name();
        int nameOperand = classLoading.nameOperand(owner, method.name(), method.descriptor());
        if (nameOperand >= 0) {
            classLoading.load(
                    site, tracer.operand(site, nameOperand), method.name().equals("forName"));
            return;
        }
        if (unread != null) {
            unread.boundary().follow(site);
        }
        int kind = ClassNameTrie.match(ReflectiveClasses.TRIE, owner);
        switch (kind) {
            case ReflectiveClasses.CLASS -> followClass(site, method.name());
            case ReflectiveClasses.HANDLE_LOOKUP -> followHandle(site, method.name());
            case ReflectiveClasses.ENUM_USER -> useEnums(site);
            case ReflectiveClasses.SERVICE_LOADER ->
                tracer.classOperands(site).forEach(type -> services.load(site, type));
            case ReflectiveClasses.FIELD_UPDATER -> {
                if (method.isStatic()) {
                    members.lookUp(
                            site, 0, Type.getArgumentCount(method.descriptor()) - 1, Kind.FIELD, Visibility.DECLARED);
                }
            }
            default -> followOther(site, owner + "." + method.name());
        }
        if (method.name().equals("resolveConstantDesc")) {
            followGeneratedCode(site);
        } else if (method.name().contains("Annotat") && owner.startsWith("java/lang/")) {
            followAnnotations(site, owner, method.name());
        } else if (kind == ReflectiveClasses.SERIALIZER) {
            serialization.use(site.mayUse());
        }
    }

    void followMissing(Mark live, String className) {
        if (unread != null) {
            unread.boundary().followMissing(live, className);
        }
    }

    private void followClass(Site site, String name) {
        Visibility visibility = name.startsWith("getDeclared") ? Visibility.DECLARED : Visibility.PUBLIC;
        switch (name) {
            case "getMethod", "getDeclaredMethod" -> members.lookUp(site, 0, 1, Kind.METHOD, visibility);
            case "getField", "getDeclaredField" -> members.lookUp(site, 0, 1, Kind.FIELD, visibility);
            case "getMethods", "getDeclaredMethods" -> members.lookUp(site, 0, -1, Kind.METHOD, visibility);
            case "getFields", "getDeclaredFields" -> members.lookUp(site, 0, -1, Kind.FIELD, visibility);
            case "getConstructor", "getDeclaredConstructor", "getConstructors", "getDeclaredConstructors" ->
                members.lookUp(site, 0, -1, Kind.CONSTRUCTOR, visibility);
            case "newInstance" -> members.lookUp(site, 0, -1, Kind.CONSTRUCTOR, Visibility.DECLARED);
            case "getEnumConstants" -> tracer.operand(site, 0).forEach(type -> enums.useConstants(site, type));
            case "getClasses", "getDeclaredClasses" -> use(site, 0, exposure.subjects(), classUses::listMemberClasses);
            case "getEnclosingClass", "getDeclaringClass", "getNestHost" ->
                use(site, 0, exposure.subjects(), classUses::listEnclosingClasses);
            case "getName" -> members.noteNaming(site);
            case "getNestMembers" ->
                use(site, 0, exposure.subjects(), (type, reason) -> classUses.listClasses(type, "NestMembers", reason));
            case "getPermittedSubclasses" -> use(site, 0, scope.kept(), this::listPermittedSubclasses);
            case "getRecordComponents" -> use(site, 0, scope.kept(), this::useAccessors);
            case "getEnclosingMethod", "getEnclosingConstructor" ->
                use(site, 0, scope.kept(), classUses::keepEnclosingMethod);
            default -> {}
        }
    }

    private void followHandle(Site site, String name) {
        switch (name) {
            case "findVirtual", "findStatic" -> members.lookUp(site, 1, 2, Kind.METHOD, Visibility.RESOLVED);
            case "findSpecial" -> members.lookUp(site, 1, 2, Kind.UNDISPATCHED_METHOD, Visibility.RESOLVED);
            case "unreflectSpecial" -> members.callUndispatched(site);
            case "findConstructor" -> members.lookUp(site, 1, -1, Kind.CONSTRUCTOR, Visibility.DECLARED);
            case "findGetter",
                    "findSetter",
                    "findStaticGetter",
                    "findStaticSetter",
                    "findVarHandle",
                    "findStaticVarHandle" -> members.lookUp(site, 1, 2, Kind.FIELD, Visibility.RESOLVED);
            case "bind" ->
                ValueTracer.forEachPair(
                        tracer.operand(site, 1),
                        tracer.operand(site, 2),
                        (object, method) -> members.lookUp(
                                site,
                                LibraryCalls.classOf(object),
                                Lookup.of(Kind.METHOD, Visibility.RESOLVED).named(method.pattern())));
            case "defineClass", "defineHiddenClass", "defineHiddenClassWithClassData" -> followGeneratedCode(site);
            case "lookupClass" -> lookupClasses.forEach(type -> exposure.add(type, type));
            case "ensureInitialized" -> use(site, 1, exposure.literals(), scope.marker()::initialize);
            default -> {}
        }
    }

    private void followOther(Site site, String call) {
        switch (call) {
            case "java/lang/reflect/Proxy.newProxyInstance", "java/lang/reflect/Proxy.getProxyClass" ->
                followProxy(site);
            case "kotlin/reflect/KClass.getSealedSubclasses" ->
                classUses.apply(site, Traced.UNKNOWN, scope.kept(), classUses::listSealedSubclasses);
            case "java/lang/invoke/MethodHandles.lookup" ->
                lookupClasses.add(site.method().owner());
            case "java/lang/invoke/MethodHandleProxies.asInterfaceInstance" ->
                use(site, 0, exposure.literals(), classUses::proxy);
            case "java/lang/invoke/LambdaMetafactory.metafactory",
                    "java/lang/invoke/LambdaMetafactory.altMetafactory" ->
                classUses.apply(site, Traced.UNKNOWN, exposure.literals(), classUses::proxy);
            case "java/lang/invoke/ConstantBootstraps.enumConstant" -> useEnums(site);
            case "java/lang/invoke/ConstantBootstraps.getStaticFinal",
                    "java/lang/invoke/ConstantBootstraps.fieldVarHandle",
                    "java/lang/invoke/ConstantBootstraps.staticFieldVarHandle" ->
                tracer.classOperands(site)
                        .forEach(type -> members.lookUp(site, type, Lookup.of(Kind.FIELD, Visibility.RESOLVED)));
            case "sun/misc/Unsafe.allocateInstance", "sun/reflect/ReflectionFactory.newConstructorForSerialization" ->
                use(site, 1, exposure.subjects(), classUses::allocate);
            case "sun/misc/Unsafe.ensureClassInitialized" ->
                use(site, 1, exposure.literals(), scope.marker()::initialize);
            case "java/lang/System.load",
                    "java/lang/System.loadLibrary",
                    "java/lang/Runtime.load",
                    "java/lang/Runtime.loadLibrary" -> JniNames.keepNativeDeclarations(scope, site);
            case "java/lang/ClassLoader.defineClass", "java/security/SecureClassLoader.defineClass" ->
                followGeneratedCode(site);
            case "java/lang/invoke/MethodType.fromMethodDescriptorString" -> classLoading.loadUnknown(site);
            case "java/util/concurrent/ForkJoinTask.get",
                    "java/util/concurrent/ForkJoinTask.getException",
                    "java/util/concurrent/ForkJoinTask.invoke",
                    "java/util/concurrent/ForkJoinTask.invokeAll",
                    "java/util/concurrent/ForkJoinTask.join",
                    "java/util/concurrent/ForkJoinPool.invoke",
                    "java/util/Collection.parallelStream",
                    "java/util/stream/BaseStream.parallel",
                    "java/util/stream/IntStream.parallel",
                    "java/util/stream/LongStream.parallel",
                    "java/util/stream/DoubleStream.parallel" ->
                classUses.apply(site, Traced.UNKNOWN, scope.instantiated(), classUses::rethrow);
            case "java/util/ResourceBundle.getBundle" -> classLoading.loadBundles(site, tracer.operand(site, 0));
            case "java/io/ObjectInputStream.readObject",
                    "java/io/ObjectInputStream.readUnshared",
                    "java/io/ObjectInput.readObject" -> {
                // A hook reads only while some other call does.
                if (!List.of("readObject", "readExternal")
                                .contains(site.method().name())
                        || !Scope.isSubtype(site.method().owner(), Serialization.SERIALIZABLE)) {
                    serialization.read(site);
                }
            }
            case "javax/crypto/SealedObject.getObject", "java/security/SignedObject.getObject" ->
                serialization.read(site);
            case "javax/crypto/SealedObject.<init>", "java/security/SignedObject.<init>" ->
                serialization.use(site.mayUse());
            default -> {
                if (unread != null) {
                    unread.frameworks().follow(site, call);
                    unread.scans().follow(site, call);
                }
            }
        }
    }

    private void useEnums(Site site) {
        tracer.classOperands(site).forEach(type -> enums.useConstants(site, type));
    }

    /** Libraries that support older JDKs find some reflective methods by reflection. */
    void followMethodName(Scope.Constant<String> name) {
        switch (name.value()) {
            case "allocateInstance", "newConstructorForSerialization" -> {
                guess(name, exposure.subjects(), classUses::allocate);
                guess(name, exposure.literals(), classUses::allocate);
            }
            case "getRecordComponents" -> guess(name, scope.kept(), this::useAccessors);
            case "getPermittedSubclasses" -> guess(name, scope.kept(), this::listPermittedSubclasses);
            default -> {}
        }
    }

    private static void guess(
            Scope.Constant<String> name, Feed<ClassInfo> candidates, BiConsumer<ClassInfo, Reason> action) {
        Reason reason = new Reason.ImpliedBy(name.user(), "could be reached by " + name.value() + " in");
        candidates.forEach(type -> action.accept(type, reason));
    }

    private void useAccessors(ClassInfo type, Reason reason) {
        Records.useAccessors(scope, type, reason);
    }

    private void listPermittedSubclasses(ClassInfo type, Reason reason) {
        classUses.listClasses(type, "PermittedSubclasses", reason);
    }

    private void followAnnotations(Site site, String owner, String name) {
        if (name.endsWith("Annotations")) {
            annotations.list();
        } else if (!name.equals("isAnnotation")) {
            annotations.read();
        }
        if (owner.equals("java/lang/Package")) {
            annotations.readPackages(site);
        }
    }

    /** Code that is made at run time can extend the classes, and use the members, that strings name. */
    private void followGeneratedCode(Site site) {
        classLoading.loadUnknown(site);
        if (!generatesCode) {
            generatesCode = true;
            Reason reason = site.mayUse();
            classLoading.named().forEach(type -> scope.marker().instantiate(type, reason));
            guesses.allInNamedClasses(reason);
        }
    }

    private void followProxy(Site site) {
        List<Place> places = tracer.places(site);
        List<AbstractInsnNode> stores = places.size() == 1
                ? LocalFacts.arrayStores(places.get(0).body(), places.get(0).instruction(), 1)
                : null;
        if (stores == null) {
            classUses.apply(site, Traced.UNKNOWN, scope.kept(), classUses::proxy);
            return;
        }
        for (AbstractInsnNode store : stores) {
            tracer.operand(places.get(0).at(store), 2)
                    .forEach(type -> classUses.apply(site, type, scope.kept(), classUses::proxy));
        }
    }

    private void use(Site site, int operand, Feed<ClassInfo> candidates, BiConsumer<ClassInfo, Reason> action) {
        tracer.operand(site, operand).forEach(type -> classUses.apply(site, type, candidates, action));
    }
}
