package dev.winnow.cull.reflect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Program;
import dev.winnow.cull.ProgramToCull;
import dev.winnow.cull.Winnow;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Classes that the JDK finds by itself. It asks the system class loader, so each program gets a JVM of its own. */
class JdkPlugInsTest {
    @TempDir
    Path folder;

    private void resource(String name, String text) {
        new ProgramToCull(folder).write("classes/" + name, text.getBytes(UTF_8));
    }

    /** @param members those of the class {@code app.Main} */
    private void check(String members, String statements, String expected) throws IOException, InterruptedException {
        ProgramToCull program = new ProgramToCull(folder).compile("""
                package app;
                import java.io.*;
                import java.lang.invoke.*;
                import java.net.*;
                import java.security.*;
                import java.util.*;
                import java.util.logging.*;
                import javax.management.*;
                public class Main {
                    %s
                    static class Unused { void dead() { } }
                    static void print(Object value) { System.out.print(value + " "); }
                    public static void main(String[] args) throws Throwable { %s }
                }""".formatted(members, statements));
        Path culled = folder.resolve("culled");
        Program settings =
                Program.builder().input(program.classes()).mainClass("app.Main").build();
        Jvm.assertDeadMethodsAreGone(Winnow.cull(settings, culled).analysis());
        assertThat(Jvm.run("-cp", program.classes(), "app.Main").strip()).isEqualTo(expected);
        assertThat(Jvm.run("-cp", culled, "app.Main").strip())
                .as("after the cull")
                .isEqualTo(expected);
    }

    private static final String DRIVER = """
            public static class %s implements java.sql.Driver {
                static { print("%1$s"); }
                public java.sql.Connection connect(String url, Properties info) { return null; }
                public boolean acceptsURL(String url) { return false; }
                public java.sql.DriverPropertyInfo[] getPropertyInfo(String url, Properties info) { return null; }
                public int getMajorVersion() { return 1; }
                public int getMinorVersion() { return 0; }
                public boolean jdbcCompliant() { return false; }
                public Logger getParentLogger() { return null; }
            }""";

    @Test
    void driversComeFromAServiceFileAndAList() throws Exception {
        resource("META-INF/services/java.sql.Driver", "app.Main$A");
        check(DRIVER.formatted("A") + DRIVER.formatted("B") + DRIVER.formatted("C"), """
                System.setProperty("jdbc.drivers", "app.Main$B:app.Main$C");
                java.sql.DriverManager.getDrivers();""", "A B C");
    }

    @Test
    void charsetsLocalesAndUrlsHaveProviders() throws Exception {
        resource("META-INF/services/java.nio.charset.spi.CharsetProvider", "app.Main$Charsets");
        resource("META-INF/services/java.util.spi.CurrencyNameProvider", "app.Main$Currencies");
        resource("META-INF/services/java.net.spi.URLStreamHandlerProvider", "app.Main$Urls");
        check("""
                public static class Charsets extends java.nio.charset.spi.CharsetProvider {
                    public Iterator<java.nio.charset.Charset> charsets() { return null; }
                    public java.nio.charset.Charset charsetForName(String name) { return java.nio.charset.StandardCharsets.UTF_16; }
                }
                public static class Currencies extends java.util.spi.CurrencyNameProvider {
                    public Locale[] getAvailableLocales() { return new Locale[] {Locale.US}; }
                    public String getSymbol(String code, Locale locale) { return "buck"; }
                }
                public static class Urls extends java.net.spi.URLStreamHandlerProvider {
                    public URLStreamHandler createURLStreamHandler(String protocol) {
                        return new URLStreamHandler() {
                            protected URLConnection openConnection(URL url) { return null; }
                            protected int getDefaultPort() { return 7; }
                        };
                    }
                }""", """
                System.setProperty("java.locale.providers", "SPI,CLDR");
                print(java.nio.charset.Charset.forName("odd"));
                print(Currency.getInstance("USD").getSymbol(Locale.US));
                print(new URL("odd:a").getDefaultPort());""", "UTF-16 buck 7");
    }

    @Test
    void aSecurityProviderPutsTheNamesOfItsServicesTogether() throws Exception {
        check("""
                static class Own extends Provider {
                    Own() {
                        super("own", "1", "");
                        for (String name : List.of("Rand")) put("SecureRandom." + name, Main.class.getName() + "$" + name + "om");
                    }
                }
                public static class Random extends SecureRandomSpi {
                    public Random(SecureRandomParameters parameters) { }
                    protected void engineSetSeed(byte[] seed) { }
                    protected void engineNextBytes(byte[] bytes) { Arrays.fill(bytes, (byte) -1); }
                    protected byte[] engineGenerateSeed(int length) { return null; }
                }""", "print(SecureRandom.getInstance(\"Rand\", new Own()).nextInt());", "-1");
    }

    @Test
    void aLoginModuleIsNamedInAResource() throws Exception {
        resource("login.conf", "shop { app.Main$Login required; };");
        check("""
                public static class Login implements javax.security.auth.spi.LoginModule {
                    public void initialize(javax.security.auth.Subject subject,
                            javax.security.auth.callback.CallbackHandler handler, Map<String, ?> state, Map<String, ?> options) { }
                    public boolean login() { print("in"); return true; }
                    public boolean commit() { return true; }
                    public boolean abort() { return true; }
                    public boolean logout() { return true; }
                }""", """
                System.setProperty("java.security.auth.login.config", Main.class.getResource("/login.conf").toString());
                new javax.security.auth.login.LoginContext("shop").login();""", "in");
    }

    @Test
    void namingReadsItsPropertiesUnasked() throws Exception {
        resource("jndi.properties", "java.naming.factory.initial=app.Main$Names");
        new ProgramToCull(folder).compile("""
                package app.odd;
                import javax.naming.*;
                public class oddURLContextFactory implements javax.naming.spi.ObjectFactory {
                    public Object getObjectInstance(Object o, Name n, Context c, java.util.Hashtable<?, ?> e) {
                        System.out.print("url");
                        return null;
                    }
                }""");
        check("""
                public static class Names implements javax.naming.spi.InitialContextFactory {
                    public javax.naming.Context getInitialContext(Hashtable<?, ?> environment) { print("initial"); return null; }
                }""", """
                try {
                    new javax.naming.InitialContext();
                } catch (javax.naming.NoInitialContextException noContext) { }
                javax.naming.spi.NamingManager.getURLContext("odd", new Hashtable<>(Map.of("java.naming.factory.url.pkgs", "app")));
                """, "initial url");
    }

    @Test
    void loggingIsSetUpByAFileAndFindsBundlesByName() throws Exception {
        resource("log.properties", "handlers=app.Main$Out\n");
        check("""
                public static class Out extends Handler {
                    public void publish(LogRecord record) { print(new SimpleFormatter().formatMessage(record)); }
                    public void flush() { }
                    public void close() { }
                }
                public static class Texts_en extends ListResourceBundle {
                    protected Object[][] getContents() { return new Object[][] {{"key", "text"}}; }
                }""", """
                Locale.setDefault(Locale.ENGLISH);
                LogManager.getLogManager().readConfiguration(Main.class.getResourceAsStream("/log.properties"));
                Logger.getAnonymousLogger("app.Main$Texts").info("key");""", "text");
    }

    @Test
    void theCommonPoolsHandlerIsNamedInAProperty() throws Exception {
        check("""
                public static class Crash implements Thread.UncaughtExceptionHandler {
                    public void uncaughtException(Thread thread, Throwable thrown) { print("handled"); }
                }""", """
                System.setProperty("java.util.concurrent.ForkJoinPool.common.exceptionHandler", Crash.class.getName());
                java.util.concurrent.ForkJoinPool.commonPool().getUncaughtExceptionHandler().uncaughtException(null, null);
                """, "handled");
    }

    @Test
    void swingMakesItsDelegatesAndValuesByName() throws Exception {
        check("""
                public static class Look extends javax.swing.plaf.PanelUI {
                    public static javax.swing.plaf.ComponentUI createUI(javax.swing.JComponent panel) { print("made"); return new Look(); }
                }
                public static class Icons { public static Object small() { return "icon"; } }
                public static class Money { final String text; public Money(String text) { this.text = text; } }""", """
                System.setProperty("java.awt.headless", "true");
                javax.swing.UIManager.put("PanelUI", "app.Main$Look");
                new javax.swing.JPanel();
                print(new javax.swing.UIDefaults.ProxyLazyValue("app.Main$Icons", "small").createValue(null));
                var formatter = new javax.swing.text.DefaultFormatter();
                formatter.setValueClass(Money.class);
                print(((Money) formatter.stringToValue("5")).text);""", "made icon 5");
    }

    @Test
    void aServerMakesAManagedBeanFromItsName() throws Exception {
        check("""
                public interface CountMBean { int getCount(); }
                public static class Count implements CountMBean {
                    final int count;
                    public Count(int count) { this.count = count; }
                    public int getCount() { return count; }
                }""", """
                MBeanServer server = MBeanServerFactory.createMBeanServer();
                ObjectName name = new ObjectName("a:b=c");
                server.createMBean("app.Main$Count", name, new Object[] {3}, new String[] {"int"});
                print(server.getAttribute(name, "Count"));""", "3");
    }

    @Test
    void anEmitterServesAnyInterface() throws Exception {
        check("public interface Gauge { int getLevel(); }", """
                Gauge gauge = () -> 4;
                print(new StandardEmitterMBean(gauge, Gauge.class, new NotificationBroadcasterSupport()).getAttribute("Level"));
                """, "4");
    }

    @Test
    void aModelBeanCallsWhatItsDescriptionNames() throws Exception {
        check("public static class Engine { public String start() { return \"started\"; } }", """
                var start = new javax.management.modelmbean.ModelMBeanOperationInfo("start", "", null, "java.lang.String", 0);
                var bean = new javax.management.modelmbean.RequiredModelMBean(new javax.management.modelmbean.ModelMBeanInfoSupport(
                        "engine", "", null, null, new javax.management.modelmbean.ModelMBeanOperationInfo[] {start}, null));
                bean.setManagedResource(new Engine(), "ObjectReference");
                print(bean.invoke("start", null, null));""", "started");
    }

    @Test
    void aStylesheetCallsJava() throws Exception {
        resource("page.xsl", """
                <x:stylesheet version='1.0' xmlns:x='http://www.w3.org/1999/XSL/Transform' xmlns:j='xalan://app.Words'>
                  <x:output method='text'/><x:template match='/'><x:value-of select='j:greet()'/></x:template>
                </x:stylesheet>""");
        new ProgramToCull(folder)
                .compile("package app;\npublic class Words { public static String greet() { return \"hello\"; } }");
        check("", """
                var factory = javax.xml.transform.TransformerFactory.newInstance();
                factory.setFeature("http://www.oracle.com/xml/jaxp/properties/enableExtensionFunctions", true);
                factory.newTransformer(new javax.xml.transform.stream.StreamSource(Main.class.getResourceAsStream("/page.xsl")))
                        .transform(new javax.xml.transform.dom.DOMSource(), new javax.xml.transform.stream.StreamResult(System.out));
                """, "hello");
    }

    @Test
    void anXmlDecoderBuildsWhatAResourceNames() throws Exception {
        resource("bean.xml", """
                <java><object class='app.Main$Box' method='of'><int>2</int><void property='label'><string>b</string></void></object></java>""");
        check(
                """
                public static class Box {
                    String text;
                    public static Box of(int size) { Box box = new Box(); box.text = "" + size; return box; }
                    public void setLabel(String label) { text += label; }
                    public String toString() { return text; }
                }""",
                "print(new java.beans.XMLDecoder(Main.class.getResourceAsStream(\"/bean.xml\")).readObject());",
                "2b");
    }

    @Test
    void descriptorsFindIndexedPropertiesAndListeners() throws Exception {
        check("""
                public static class Row { public int getCell(int index) { return index; } public void setCell(int index, int value) { } }
                public interface TickListener extends EventListener { void tick(EventObject event); }
                public static class Clock {
                    public void add(TickListener listener) { }
                    public void remove(TickListener listener) { }
                }""", """
                print(new java.beans.IndexedPropertyDescriptor("cell", Row.class, null, null, "getCell", "setCell")
                        .getIndexedReadMethod().invoke(new Row(), 6));
                print(new java.beans.EventSetDescriptor(Clock.class, "tick", TickListener.class, new String[] {"tick"}, "add", "remove")
                        .getListenerMethods().length);
                """, "6 1");
    }

    @Test
    void externalizableObjectsProxiesAndLambdasComeBackFromAStream() throws Exception {
        check("""
                public static class Point implements Externalizable {
                    int x;
                    public Point() { print("new"); }
                    Point(int x) { this.x = x; }
                    public void writeExternal(ObjectOutput out) throws IOException { out.writeInt(x); }
                    public void readExternal(ObjectInput in) throws IOException { x = in.readInt(); }
                    public String toString() { return "x" + x; }
                }
                interface Task extends Serializable { String run(); }""", """
                java.lang.reflect.InvocationHandler handler =
                        (java.lang.reflect.InvocationHandler & Serializable) (proxy, method, arguments) -> method.getName();
                var bytes = new ByteArrayOutputStream();
                new ObjectOutputStream(bytes).writeObject(List.of(new Point(1),
                        java.lang.reflect.Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Task.class}, handler)));
                List<?> read = (List<?>) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
                print(read.get(0));
                print(((Task) read.get(1)).run());""", "new x1 run");
    }

    @Test
    void aHandleCallsAnOverriddenMethod() throws Exception {
        check("""
                static class Base { public String name() { return "base"; } }
                static class Child extends Base {
                    public String name() { return "child"; }
                    Object inherited() throws Throwable {
                        return MethodHandles.lookup().unreflectSpecial(Base.class.getMethod("name"), Child.class).invoke(this);
                    }
                }""", "print(new Child().inherited());", "base");
    }

    @Test
    void aBootstrapMethodIsCalledDirectly() throws Exception {
        check("static class Limits { static final Integer MOST = 9; } enum Side { LEFT }", """
                print(ConstantBootstraps.getStaticFinal(MethodHandles.lookup(), "MOST", Integer.class, Limits.class));
                print(ConstantBootstraps.enumConstant(MethodHandles.lookup(), "LEFT", Side.class));""", "9 LEFT");
    }

    @Test
    void aClassLoaderLoadsAClassOfItsOwn() throws Exception {
        check("""
                static class Hook { static { print("hooked"); } }
                static class Loader extends ClassLoader {
                    protected Class<?> findClass(String name) throws ClassNotFoundException { return Class.forName("app.Main$Hook"); }
                }""", "new Loader().loadClass(\"other\");", "hooked");
    }

    @Test
    void aProgramStartsAnotherMainClassOfItsOwn() throws Exception {
        check(
                "public static class Worker { public static void main(String[] args) { System.out.print(\"worker\"); } }",
                """
                new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1",
                        "-cp", System.getProperty("java.class.path"), Worker.class.getName()).inheritIO().start().waitFor();
                """,
                "worker");
    }

    @Test
    void aRecordedEventHasAnnotationsAndSettings() throws Exception {
        check("""
                @jdk.jfr.MetadataDefinition @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                @interface Team { String value(); }
                public static class Filter extends jdk.jfr.SettingControl {
                    public String combine(Set<String> values) { return ""; }
                    public void setValue(String value) { }
                    public String getValue() { return ""; }
                }
                @Team("shop") static class Sale extends jdk.jfr.Event {
                    @jdk.jfr.SettingDefinition boolean wanted(Filter filter) { return true; }
                }""", """
                var type = jdk.jfr.EventType.getEventType(Sale.class);
                print(type.getAnnotationElements().get(0).getValues());
                print(type.getSettingDescriptors().stream().anyMatch(setting -> setting.getName().equals("wanted")));
                """, "[shop] true");
    }

    @Test
    void aPropertyNamesAClassByAComputedText() throws Exception {
        check(
                DRIVER.formatted("A") + "public static class Setup { public Setup() { print(\"set up\"); } }",
                """
                System.setProperty("jdbc.drivers", Main.class.getName() + "$A");
                java.sql.DriverManager.getDrivers();
                System.setProperty("java.util.logging.config.class", Setup.class.getName());
                LogManager.getLogManager();""",
                "A set up");
    }

    @Test
    void loggingMakesItsConfigurationClassHoweverThePropertyIsSet() throws Exception {
        check("public static class Setup { public Setup() { print(\"set up\"); } }", """
                System.getProperties().put("java.util.logging.config.class", "app.Main$Setup");
                LogManager.getLogManager();""", "set up");
    }

    @Test
    void aControlRenamesBundles() throws Exception {
        check("""
                public static class Words extends ListResourceBundle {
                    protected Object[][] getContents() { return new Object[][] {{"key", "value"}}; }
                }""", """
                print(ResourceBundle.getBundle("Words", new ResourceBundle.Control() {
                    public String toBundleName(String base, Locale locale) { return "app.Main$" + base; }
                }).getString("key"));""", "value");
    }

    @Test
    void anMxBeanHasNestedRecordsAndDescriptors() throws Exception {
        check("""
                @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                public @interface Unit { @DescriptorKey("unit") String value(); }
                public record Heap(long used) { }
                public record Figures(Heap heap) { }
                public interface GaugeMXBean { @Unit("bytes") Figures getFigures(); }
                public static class Gauge implements GaugeMXBean { public Figures getFigures() { return new Figures(new Heap(5)); } }""", """
                MBeanServer server = MBeanServerFactory.newMBeanServer();
                ObjectName name = server.registerMBean(new Gauge(), new ObjectName("a:b=c")).getObjectName();
                print(server.getAttribute(name, "Figures").toString().contains("used=5"));
                print(server.getMBeanInfo(name).getAttributes()[0].getDescriptor().getFieldValue("unit"));""", "true bytes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            new StandardMBean(new Gauge(), null).getAttribute("Size") | 1
            java.beans.Introspector.getBeanInfo(Clock.class).getEventSetDescriptors()[0].getListenerMethods().length | 1
            java.beans.Introspector.getBeanInfo(Clock.class).getBeanDescriptor().getCustomizerClass() | class app.Main$ClockCustomizer
            new java.awt.datatransfer.DataFlavor("a/b;class=app.Main$Clock").getRepresentationClass() | class app.Main$Clock
            java.rmi.server.RMIClassLoader.loadClass((String) null, "app.Main$Clock") | class app.Main$Clock
            sun.reflect.ReflectionFactory.getReflectionFactory().newConstructorForSerialization(Saved.class).newInstance() | 5
            new javax.swing.text.InternationalFormatter() {{ setValueClass(Money.class); }}.stringToValue("7") | money
            thrownBy(java.util.concurrent.Executors.newWorkStealingPool()) | made anew
            """)
    void aLessKnownCallReflects(String value, String expected) throws Exception {
        check("""
                public interface GaugeMBean { int getSize(); }
                public static class Gauge implements GaugeMBean { public int getSize() { return 1; } }
                public interface TickListener extends EventListener { void tick(EventObject event); }
                public static class Clock { public void addTickListener(TickListener it) { } public void removeTickListener(TickListener it) { } }
                public static class ClockCustomizer extends java.awt.Component implements java.beans.Customizer { public void setObject(Object bean) { } }
                static class Plain { int count; Plain() { count = 5; } Plain(int unused) { } }
                static class Saved extends Plain implements Serializable { Saved() { super(1); } public String toString() { return "" + count; } }
                public static class Money { public Money(String text) { } public String toString() { return "money"; } }
                public static class Failure extends Error { public Failure(int code) { } public Failure(Throwable cause) { super("made anew"); } }
                static String thrownBy(java.util.concurrent.ExecutorService pool) throws Exception {
                    var task = pool.submit((Runnable) () -> { throw new Failure(1); });
                    while (!task.isDone()) Thread.sleep(1);
                    try { return "" + task.get(); } catch (java.util.concurrent.ExecutionException e) { return e.getCause().getMessage(); }
                }""", "print(" + value + ");", expected);
    }
}
