-libraryjars <java.home>/jmods/java.xml.jmod(!**.jar;!module-info.class)
-libraryjars <java.home>/jmods/java.desktop.jmod(!**.jar;!module-info.class)
# Generated classes call into the runtime, and built-ins are loaded and initialized by name.
-keep class org.mozilla.javascript.optimizer.Codegen, org.mozilla.javascript.Interpreter, org.mozilla.javascript.jdk18.* { <init>(); }
-keep class org.mozilla.javascript.optimizer.OptRuntime*, org.mozilla.javascript.ScriptRuntime, org.mozilla.javascript.JavaAdapter { public *; }
-keep class org.mozilla.javascript.NativeFunction, org.mozilla.javascript.Script, org.mozilla.javascript.Callable { *; }
-keep class org.mozilla.javascript.regexp.RegExpImpl { <init>(); }
-keepclasseswithmembers class org.mozilla.javascript.** { static void init(org.mozilla.javascript.Context, org.mozilla.javascript.Scriptable, boolean); }
-keepclassmembers class org.mozilla.javascript.** { static void init(org.mozilla.javascript.Scriptable, boolean); }
-keep class org.mozilla.javascript.tools.shell.Global, org.mozilla.javascript.tools.shell.Environment { public *; }
