# What ProGuard is given for every program, besides the main method and the rules that the jars ship.
-libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
-keepclassmembers enum * { public static **[] values(); }
