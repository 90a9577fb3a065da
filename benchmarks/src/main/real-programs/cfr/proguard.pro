# CFR needs no further rules.
-libraryjars <java.home>/jmods/java.logging.jmod(!**.jar;!module-info.class)
