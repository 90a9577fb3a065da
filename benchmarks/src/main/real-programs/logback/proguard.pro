-libraryjars <java.home>/jmods/java.xml.jmod(!**.jar;!module-info.class)
-libraryjars <java.home>/jmods/java.naming.jmod(!**.jar;!module-info.class)
-libraryjars <java.home>/jmods/java.logging.jmod(!**.jar;!module-info.class)
-libraryjars <java.home>/jmods/java.management.jmod(!**.jar;!module-info.class)
-keep class ch.qos.logback.classic.spi.LogbackServiceProvider { <init>(); }
-keep class * implements ch.qos.logback.classic.spi.Configurator { <init>(); }
-keep class ch.qos.logback.core.ConsoleAppender, ch.qos.logback.classic.filter.ThresholdFilter { <init>(); }
-keepclassmembers class * implements ch.qos.logback.core.spi.ContextAware {
    public <init>(...);
    public void set*(***);
    public void add*(***);
}
