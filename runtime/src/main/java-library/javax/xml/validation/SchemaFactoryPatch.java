package javax.xml.validation;

import java.util.ServiceLoader;

abstract class SchemaFactoryPatch {
    @Existing
    public static native SchemaFactoryPatch newDefaultInstance();

    @Existing
    public native boolean isSchemaLanguageSupported(String language);

    public static SchemaFactoryPatch newInstance(String language) {
        for (SchemaFactoryPatch own : ServiceLoader.load(SchemaFactoryPatch.class)) {
            if (own.isSchemaLanguageSupported(language)) {
                return own;
            }
        }
        SchemaFactoryPatch standard = newDefaultInstance();
        if (!standard.isSchemaLanguageSupported(language)) {
            throw new IllegalArgumentException("No SchemaFactory implements the schema language " + language);
        }
        return standard;
    }
}
