package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.trie.ClassNameTrie;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;

/** The JDK's methods that reflect, each with its effects. */
final class JdkTable {
    /** An operand that is not there. */
    static final int NONE = -1;

    /** Stands for each parameter of type {@code Class}. */
    static final int CLASSES = -2;

    /** Stands for the last parameter. */
    static final int LAST = -3;

    /**
     * A line that starts at the margin names classes. Each line below it has an {@link Effect}, the operand that is the
     * class, the operand that is the name, and the methods. An operand is a number that counts the receiver as 0, or
     * {@code -} for none, {@code c} for each parameter of type {@code Class}, or {@code z} for the last. After a method,
     * {@code (TEXT} picks the overloads whose descriptors hold the text.
     */
    private static final String ROWS = """
            java/lang/Class
             LOAD                  - 0 forName((Ljava/lang/String
             LOAD                  - 1 forName((Ljava/lang/Module
             PUBLIC_METHODS        0 1 getMethod
             PUBLIC_METHODS        0 - getMethods
             DECLARED_METHODS      0 1 getDeclaredMethod
             DECLARED_METHODS      0 - getDeclaredMethods
             PUBLIC_FIELDS         0 1 getField
             PUBLIC_FIELDS         0 - getFields
             DECLARED_FIELDS       0 1 getDeclaredField
             DECLARED_FIELDS       0 - getDeclaredFields
             PUBLIC_CONSTRUCTORS   0 - getConstructor getConstructors
             DECLARED_CONSTRUCTORS 0 - getDeclaredConstructor getDeclaredConstructors newInstance
             ENUM_CONSTANTS        0 - getEnumConstants
             LIST_CLASSES          0 - getClasses getDeclaredClasses getNestMembers getPermittedSubclasses isSealed
             RECORD_COMPONENTS     0 - getRecordComponents
             ENCLOSING_METHOD      0 - getEnclosingMethod getEnclosingConstructor
             NAME_PACKAGE          - - getPackageName
             GET_PACKAGE           - - getPackage
            java/lang/Package
             NAME_PACKAGE          - - getName
             GET_PACKAGE           - - getPackage getPackages
            java/lang/reflect/Method
             READ_ANNOTATIONS      - - getDefaultValue
            java/lang/ClassLoader java/security/SecureClassLoader
             LOAD                  - 1 loadClass findSystemClass findClass((Ljava/lang/String;)
             DEFINE_CLASS          - - defineClass
             GET_PACKAGE           - - getDefinedPackage getDefinedPackages getPackage getPackages
            java/lang/Enum java/util/EnumMap java/util/EnumSet
             ENUM_CONSTANTS        c - valueOf <init> allOf noneOf
            java/lang/System java/lang/Runtime
             LOAD_NATIVE_LIBRARY   - - load loadLibrary
            java/lang/System
             SET_PROPERTY          - 1 setProperty
            java/lang/Runtime java/lang/ProcessBuilder
             START_PROCESS         - - exec start startPipeline
            java/lang/constant/ConstantDesc java/lang/constant/DynamicCallSiteDesc
             GENERATE_CODE         - - resolveConstantDesc resolveCallSiteDesc
            java/lang/instrument/Instrumentation
             DEFINE_CLASS          - - redefineClasses addTransformer
            java/lang/invoke/MethodHandles$Lookup
             LOAD                  - 1 findClass
             RESOLVED_METHODS      1 2 findVirtual findStatic findSpecial
             METHODS_OF_OBJECT     1 2 bind
             CALL_UNDISPATCHED     - - findSpecial unreflectSpecial
             DECLARED_CONSTRUCTORS 1 - findConstructor
             RESOLVED_FIELDS       1 2 findGetter findSetter findStaticGetter findStaticSetter
             RESOLVED_FIELDS       1 2 findVarHandle findStaticVarHandle
             INITIALIZE            1 - ensureInitialized
             DEFINE_CLASS          - - defineClass defineHiddenClass defineHiddenClassWithClassData
            java/lang/invoke/MethodHandleProxies
             PROXY                 0 - asInterfaceInstance
             MANAGE                0 - asInterfaceInstance
            java/lang/invoke/LambdaMetafactory
             PROXY_ANY             - - metafactory altMetafactory
            java/lang/invoke/ConstantBootstraps
             ENUM_CONSTANTS        c - enumConstant
             RESOLVED_FIELDS       c 1 getStaticFinal fieldVarHandle staticFieldVarHandle
            java/lang/invoke/MethodType
             LOAD_FROM_TEXT        - - fromMethodDescriptorString
            java/lang/reflect/Proxy
             PROXY                 1 - newProxyInstance getProxyClass
            java/util/concurrent/atomic/AtomicIntegerFieldUpdater java/util/concurrent/atomic/AtomicLongFieldUpdater
             DECLARED_FIELDS       0 z newUpdater
            java/util/concurrent/atomic/AtomicReferenceFieldUpdater
             DECLARED_FIELDS       0 z newUpdater
            sun/misc/Unsafe sun/reflect/ReflectionFactory
             ALLOCATE              1 - allocateInstance newConstructorForSerialization
             SERIALIZE             - - newConstructorForSerialization(Class;)
             INITIALIZE            1 - ensureClassInitialized
             DEFINE_CLASS          - - defineClass defineAnonymousClass
            java/util/ServiceLoader
             LOAD_SERVICE          c - load loadInstalled
            java/util/ResourceBundle
             LOAD_BUNDLES          - 0 getBundle
            java/util/ResourceBundle$Control
             LOAD_BUNDLES          - - <init>
            java/util/concurrent/ForkJoinTask java/util/concurrent/ForkJoinPool
             RETHROW               - - get getException exceptionNow invoke invokeAll join submit adapt
            java/util/concurrent/Executors java/util/concurrent/ForkJoinPool
             RETHROW               - - newWorkStealingPool commonPool <init>
            java/util/Collection java/util/stream/BaseStream
             RETHROW               - - parallelStream parallel
            java/util/stream/IntStream java/util/stream/LongStream java/util/stream/DoubleStream
             RETHROW               - - parallel
            java/io/ObjectInputStream java/io/ObjectInput
             DESERIALIZE           - - readObject readUnshared
            javax/crypto/SealedObject java/security/SignedObject
             SERIALIZE             - - <init>
             DESERIALIZE           - - getObject
            java/io/File java/nio/file/Files java/lang/module/ModuleReader
             LIST_FILES            - - list listFiles find newDirectoryStream walk walkFileTree
            java/util/jar/JarFile java/util/zip/ZipFile java/util/jar/JarInputStream java/util/zip/ZipInputStream
             LIST_FILES            - - entries stream versionedStream getNextEntry getNextJarEntry
            java/beans/Introspector
             PUBLIC_METHODS        0 - getBeanInfo
             COMPANIONS            - - getBeanInfo
            java/beans/PropertyEditorManager
             COMPANIONS            - - findEditor
            java/beans/PropertyDescriptor java/beans/IndexedPropertyDescriptor java/beans/EventSetDescriptor
             PUBLIC_METHODS        c - <init>
            java/beans/Statement java/beans/Expression java/beans/EventHandler
             USE_ANYTHING          - - <init> create
            java/beans/XMLEncoder java/beans/XMLDecoder java/beans/Beans
             USE_ANYTHING          - - writeObject readObject createHandler instantiate
             COMPANIONS            - - writeObject readObject createHandler instantiate
            java/util/logging/LogManager
             CONSTRUCT_NAMED       - - readConfiguration updateConfiguration
            java/util/logging/Logger
             LOAD_BUNDLES          - 0 getAnonymousLogger
             LOAD_BUNDLES          - 1 getLogger
             LOAD_BUNDLES          - 2 <init>
             LOAD_BUNDLES          - 4 logrb(Level;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;
            java/util/logging/Level
             LOAD_BUNDLES          - 3 <init>
            java/security/Provider java/security/AuthProvider
             SECURITY_SERVICES     - - <init>
            javax/security/auth/login/LoginContext java/security/Policy
             CONFIGURE             - - <init> getInstance getPolicy
            javax/management/StandardMBean javax/management/StandardEmitterMBean javax/management/JMX
             MANAGE                c - <init> newMBeanProxy newMXBeanProxy
             EXPORT                - - <init>
            javax/management/MBeanServerInvocationHandler java/lang/management/ManagementFactory
             MANAGE                c - newProxyInstance newPlatformMXBeanProxy
            javax/management/MBeanServer javax/management/MBeanServerConnection
             EXPORT                - - registerMBean createMBean instantiate
             LIST_ANNOTATIONS      - - registerMBean createMBean
             USE_NAMED             - - createMBean instantiate
            javax/management/modelmbean/ModelMBean javax/management/modelmbean/RequiredModelMBean
             METHODS_OF_OBJECT     1 - setManagedResource
            java/rmi/server/UnicastRemoteObject
             EXPORT                - - exportObject <init>
            java/rmi/server/RMIClassLoader java/awt/datatransfer/DataFlavor
             LOAD_FROM_TEXT        - - loadClass loadProxyClass <init>(Ljava/lang/String;
            javax/sql/rowset/CachedRowSet
             SERIALIZE             - - createCopy createCopyNoConstraints createCopySchema
            javax/xml/transform/TransformerFactory javax/xml/transform/sax/SAXTransformerFactory
             USE_NAMED             - - newTransformer(/Source; newTransformerHandler(/Source;
             USE_NAMED             - - newTemplates newTemplatesHandler newXMLFilter
            javax/script/ScriptEngine javax/script/Compilable javax/script/Invocable javax/script/Bindings
             USE_ANYTHING          - - eval compile put invokeFunction invokeMethod
            jdk/dynalink/DynamicLinkerFactory jdk/dynalink/beans/BeansLinker
             USE_ANYTHING          - - <init>
            jdk/jshell/JShell
             GENERATE_CODE         - - eval
            javafx/fxml/FXMLLoader
             USE_ANYTHING          - - load setController
            javax/tools/Tool javax/tools/JavaCompiler java/util/spi/ToolProvider
             GENERATE_CODE         - - run getTask
            javax/swing/UIDefaults$ProxyLazyValue
             USE_NAMED             - - <init>
            javax/swing/UIDefaults
             LOAD_BUNDLES          - 1 addResourceBundle
            javax/swing/plaf/synth/SynthLookAndFeel
             USE_ANYTHING          - - load
            javax/swing/TransferHandler
             COMPONENT_PROPERTIES  - - <init>(String;
            javax/swing/text/DefaultFormatter javax/swing/JFormattedTextField javax/swing/JTable
             CONSTRUCT_FROM_TEXT   - - <init>
            """;

    /** @param overload a text that the method's descriptor holds */
    record Row(List<String> owners, String overload, Effect effect, int subject, int name) {}

    private final Map<String, List<Row>> byMethod = new HashMap<>(512);

    JdkTable() {
        List<String> owners = List.of();
        for (String line : ROWS.split("\n")) {
            if (!line.startsWith(" ")) {
                owners = List.of(line.split(" "));
                continue;
            }
            StringTokenizer words = new StringTokenizer(line);
            Effect effect = Effect.valueOf(words.nextToken());
            int subject = operand(words.nextToken());
            int name = operand(words.nextToken());
            while (words.hasMoreTokens()) {
                String[] method = words.nextToken().split("\\(", 2);
                byMethod.putIfAbsent(method[0], new ArrayList<>(2));
                byMethod.get(method[0]).add(new Row(owners, method.length > 1 ? method[1] : "", effect, subject, name));
            }
        }
    }

    private static int operand(String word) {
        return switch (word) {
            case "-" -> NONE;
            case "c" -> CLASSES;
            case "z" -> LAST;
            default -> Integer.parseInt(word);
        };
    }

    /** Every live call of the class library asks. */
    List<Row> rowsOf(MethodInfo method) {
        String owner = method.owner().name();
        List<Row> rows = List.of();
        for (Row row : byMethod.getOrDefault(method.name(), List.of())) {
            if (isOfAny(method, row) && method.descriptor().contains(row.overload)) {
                rows = with(rows, row);
            }
        }
        for (Effect effect : effectsOfFamily(owner, method.name())) {
            rows = with(rows, new Row(List.of(owner), "", effect, NONE, NONE));
        }
        return rows;
    }

    /** An override does what the method that it overrides does, and so does a constructor, though its operands differ. */
    private static boolean isOfAny(MethodInfo method, Row row) {
        boolean inherits = method.isVirtual() || method.isConstructor() && row.subject < 0 && row.name == NONE;
        for (String owner : row.owners) {
            if (inherits
                    ? method.owner().isSubtypeOf(owner)
                    : method.owner().name().equals(owner)) {
                return true;
            }
        }
        return false;
    }

    private static List<Effect> effectsOfFamily(String owner, String name) {
        return switch (ClassNameTrie.match(ReflectiveClasses.TRIE, owner)) {
            case ReflectiveClasses.SERIALIZER -> List.of(Effect.SERIALIZE);
            case ReflectiveClasses.LOGGING -> List.of(Effect.CONFIGURE);
            case ReflectiveClasses.NAMING -> List.of(Effect.CONFIGURE, Effect.URL_CONTEXTS);
            case ReflectiveClasses.RECORDER -> List.of(Effect.LIST_ANNOTATIONS, Effect.RECORD_EVENTS);
            case ReflectiveClasses.ANNOTATED ->
                !name.contains("Annotat") || name.equals("isAnnotation")
                        ? List.of()
                        : List.of(
                                // An annotated type prints and compares all of its annotations.
                                name.endsWith("Annotations") || name.startsWith("getAnnotated")
                                        ? Effect.LIST_ANNOTATIONS
                                        : Effect.READ_ANNOTATIONS);
            default -> List.of();
        };
    }

    private static List<Row> with(List<Row> rows, Row row) {
        List<Row> more = new ArrayList<>(rows);
        more.add(row);
        return more;
    }

    boolean findsMembers(String method) {
        Set<Effect> lookUps = EnumSet.range(Effect.PUBLIC_METHODS, Effect.METHODS_OF_OBJECT);
        return byMethod.getOrDefault(method, List.of()).stream().anyMatch(row -> lookUps.contains(row.effect));
    }

    /** The classes that have a row for a method of this name. */
    List<String> ownersOf(String method) {
        List<String> owners = new ArrayList<>();
        for (Row row : byMethod.getOrDefault(method, List.of())) {
            owners.addAll(row.owners);
        }
        return owners;
    }
}
