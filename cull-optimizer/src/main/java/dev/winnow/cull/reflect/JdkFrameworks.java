package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.Lookup.Kind;
import dev.winnow.cull.reflect.Lookup.Visibility;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;

/** The parts of the JDK that reflect on the program's behalf: beans, management, logging, Swing and others. */
final class JdkFrameworks {
    private static final String STRING = "Ljava/lang/String;";
    private static final Lookup PUBLIC_METHODS = Lookup.of(Kind.METHOD, Visibility.PUBLIC);

    private final Scope scope;
    private final ValueTracer tracer;
    private final ClassLoading classLoading;
    private final MemberLookups members;
    private final MemberGuesses guesses;
    private final Exposure exposure;
    private final ClassUses classUses;
    private final Annotations annotations;
    private final PlugIns plugIns;
    private final Set<String> followed = new HashSet<>();

    JdkFrameworks(
            Scope scope,
            ValueTracer tracer,
            ClassLoading classLoading,
            MemberLookups members,
            MemberGuesses guesses,
            Exposure exposure,
            ClassUses classUses,
            Annotations annotations) {
        this.scope = scope;
        this.tracer = tracer;
        this.classLoading = classLoading;
        this.members = members;
        this.guesses = guesses;
        this.exposure = exposure;
        this.classUses = classUses;
        this.annotations = annotations;
        this.plugIns = new PlugIns(scope, classLoading);
    }

    /** @param call the callee's class and name, with a dot between them */
    void follow(Site site, String call) {
        if (call.startsWith("java/beans/")) {
            followBeans(site, call);
        } else if (call.startsWith("java/util/logging/")) {
            followLogging(site, call);
        } else if (call.startsWith("javax/management/")) {
            followManagement(site, call);
        } else if (call.startsWith("javax/swing/")) {
            followSwing(site, call);
        } else if (call.startsWith("javax/naming/")) {
            plugIns.readConfiguration(site);
            plugIns.makeUrlContexts(site);
        } else if (call.startsWith("jdk/jfr/")) {
            followRecorder(site);
        } else {
            followOther(site, call);
        }
    }

    private void followOther(Site site, String call) {
        switch (call) {
            case "java/security/Provider.<init>", "java/security/AuthProvider.<init>" ->
                plugIns.makeSecurityServices(site);
            case "javax/security/auth/login/LoginContext.<init>",
                    "java/security/Policy.getInstance",
                    "java/security/Policy.getPolicy" -> plugIns.readConfiguration(site);
            case "java/lang/management/ManagementFactory.newPlatformMXBeanProxy" -> useManagementInterfaces(site);
            case "java/rmi/server/UnicastRemoteObject.exportObject", "java/rmi/server/UnicastRemoteObject.<init>" ->
                exportAll(site);
            case "javax/xml/transform/TransformerFactory.newTransformer" -> {
                // Without a stylesheet it only copies.
                if (!site.target().descriptor().startsWith("()")) {
                    useNamedClasses(site);
                }
            }
            case "javax/xml/transform/TransformerFactory.newTemplates",
                    "javax/xml/transform/sax/SAXTransformerFactory.newTemplatesHandler",
                    "javax/xml/transform/sax/SAXTransformerFactory.newXMLFilter" -> useNamedClasses(site);
            case "javax/xml/transform/sax/SAXTransformerFactory.newTransformerHandler" -> {
                if (site.target().descriptor().contains("/Source;")) {
                    useNamedClasses(site);
                }
            }
            case "javafx/fxml/FXMLLoader.load", "javax/script/ScriptEngine.eval", "javax/script/Compilable.compile" ->
                useAnything(site);
            case "java/lang/ProcessBuilder.start", "java/lang/ProcessBuilder.startPipeline", "java/lang/Runtime.exec" ->
                followProcess(site);
            default -> {}
        }
    }

    private void followBeans(Site site, String call) {
        switch (call.substring("java/beans/".length())) {
            case "Introspector.getBeanInfo" -> {
                members.lookUp(site, 0, -1, Kind.METHOD, Visibility.PUBLIC);
                classLoading.constructCompanions(site, "BeanInfo");
            }
            case "PropertyEditorManager.findEditor" -> classLoading.constructCompanions(site, "Editor");
            case "Statement.<init>", "Expression.<init>", "EventHandler.create", "EventHandler.<init>" -> {
                members.lookUp(site, Traced.UNKNOWN, PUBLIC_METHODS);
                members.lookUp(site, Traced.UNKNOWN, Lookup.of(Kind.CONSTRUCTOR, Visibility.PUBLIC));
            }
            case "PropertyDescriptor.<init>", "IndexedPropertyDescriptor.<init>", "EventSetDescriptor.<init>" ->
                tracer.classOperands(site).forEach(type -> members.lookUp(site, type, PUBLIC_METHODS));
            case "XMLEncoder.writeObject", "XMLDecoder.readObject", "XMLDecoder.createHandler", "Beans.instantiate" -> {
                classLoading.constructCompanions(site, "BeanInfo");
                classLoading.constructCompanions(site, "PersistenceDelegate");
                useAnything(site);
            }
            default -> {}
        }
    }

    private void followLogging(Site site, String call) {
        plugIns.readConfiguration(site);
        switch (call.substring("java/util/logging/".length())) {
            case "LogManager.readConfiguration", "LogManager.updateConfiguration" -> {
                classLoading.loadUnknown(site);
                classLoading.named().forEach(type -> scope.construct(type, site.mayUse()));
            }
            case "Logger.getAnonymousLogger" -> loadBundle(site, 0);
            case "Logger.getLogger", "Logger.<init>" -> loadBundle(site, 1);
            case "Level.<init>" -> loadBundle(site, 2);
            case "Logger.logrb" -> loadBundle(site, 3);
            default -> {}
        }
    }

    /** Does nothing for an overload that has no name as that parameter. */
    private void loadBundle(Site site, int parameter) {
        Type[] types = Type.getArgumentTypes(site.target().descriptor());
        if (parameter < types.length && types[parameter].getDescriptor().equals(STRING)) {
            classLoading.loadBundles(
                    site, tracer.operand(site, parameter + (site.target().isStatic() ? 0 : 1)));
        }
    }

    private void followManagement(Site site, String call) {
        switch (call.substring("javax/management/".length())) {
            case "StandardMBean.<init>",
                    "StandardEmitterMBean.<init>",
                    "MBeanServerInvocationHandler.newProxyInstance",
                    "JMX.newMBeanProxy",
                    "JMX.newMXBeanProxy" -> useManagementInterfaces(site);
            case "MBeanServer.registerMBean" -> exportAll(site);
            case "MBeanServer.createMBean", "MBeanServerConnection.createMBean", "MBeanServer.instantiate" -> {
                useNamedClasses(site);
                exportAll(site);
            }
            case "modelmbean/ModelMBean.setManagedResource", "modelmbean/RequiredModelMBean.setManagedResource" ->
                members.lookUp(site, Traced.UNKNOWN, PUBLIC_METHODS);
            default -> {}
        }
    }

    private void useManagementInterfaces(Site site) {
        tracer.classOperands(site)
                .forEach(value -> classUses.apply(site, value, exposure.literals(), (type, reason) -> {
                    if (type.isInterface()) {
                        classUses.proxy(type, reason);
                        classUses.callAll(type, reason);
                    }
                }));
    }

    private void exportAll(Site site) {
        classUses.apply(site, Traced.UNKNOWN, scope.kept(), (type, reason) -> {
            classUses.export(type, reason);
            if (Scope.isSubtype(type, "java/rmi/Remote")) {
                classUses.proxy(type, reason);
            }
        });
    }

    private void followSwing(Site site, String call) {
        switch (call.substring("javax/swing/".length())) {
            case "UIDefaults$ProxyLazyValue.<init>" -> useNamedClasses(site);
            case "plaf/synth/SynthLookAndFeel.load" -> useAnything(site);
            case "UIDefaults.addResourceBundle" -> loadBundle(site, 0);
            case "TransferHandler.<init>" -> {
                if (site.target().descriptor().contains(STRING)) {
                    members.lookUp(
                            site, new Traced(Traced.Kind.CLASS_OF_INSTANCE, "javax/swing/JComponent"), PUBLIC_METHODS);
                }
            }
            // An editor makes a value of any class from the text that was typed.
            case "text/DefaultFormatter.<init>",
                    "text/MaskFormatter.<init>",
                    "JFormattedTextField.<init>",
                    "JTable.<init>" ->
                members.lookUp(
                        site,
                        Traced.UNKNOWN,
                        new Lookup(
                                Kind.CONSTRUCTOR, Visibility.PUBLIC, NamePattern.ANY, List.of(STRING), Lookup.NO_CAST));
            default -> {}
        }
    }

    /** The flight recorder reads an event's annotations, and calls the methods that define its settings. */
    private void followRecorder(Site site) {
        if (!followed.add("recorder")) {
            return;
        }
        annotations.list();
        Reason reason = site.mayUse();
        scope.kept().forEach(type -> {
            if (Scope.isSubtype(type, "jdk/jfr/SettingControl")) {
                scope.construct(type, reason);
            } else if (Scope.isSubtype(type, "jdk/jfr/Event")) {
                for (MethodInfo method : type.methods()) {
                    if (Annotations.isAnnotated(method)) {
                        scope.marker().enter(method, reason);
                    }
                }
            }
        });
    }

    /** The process may be a second JVM, started on a named class of the application or of the library that starts it. */
    private void followProcess(Site site) {
        String root = Application.rootPackage(site.method().owner());
        if (followed.add("process of " + root)) {
            Reason reason = site.mayUse();
            exposure.literals().forEach(type -> launch(type, root, reason));
            scope.strings().forEach(string -> {
                ClassInfo type = scope.graph().findInProgram(string.value().replace('.', '/'));
                if (type != null) {
                    launch(type, root, reason);
                }
            });
        }
    }

    private void launch(ClassInfo type, String root, Reason reason) {
        if (scope.application().contains(type) || Application.rootPackage(type).equals(root)) {
            for (String entry : List.of("main", "premain", "agentmain")) {
                scope.useMethods(type, entry, reason);
            }
        }
    }

    /** The call takes the names of classes, and of what to do with them, from a text. */
    private void useNamedClasses(Site site) {
        classLoading.loadUnknown(site);
        guesses.allInNamedClasses(site.mayUse());
    }

    /** As {@link #useNamedClasses}, and it goes on to the objects that it is handed or gets back. */
    private void useAnything(Site site) {
        classLoading.loadUnknown(site);
        for (Kind kind : Lookup.KINDS) {
            members.lookUp(site, Traced.UNKNOWN, Lookup.of(kind, Visibility.RESOLVED));
        }
    }
}
