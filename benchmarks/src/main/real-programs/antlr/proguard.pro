# The code generator's templates read the model's fields and getters by name.
-keep class org.antlr.v4.codegen.target.JavaTarget { <init>(...); }
-keep class org.antlr.v4.codegen.model.** { public *; }
-keepclassmembers class org.antlr.v4.Tool, org.antlr.v4.tool.**, org.antlr.v4.codegen.* { public <fields>; public *** get*(); }
-keepclassmembers class * extends org.antlr.runtime.tree.TreeParser { public *** grammarSpec(); public *** rule(); }
