package java.lang.reflect;

final class RecordComponentPatch {
    @Existing
    private Class<?> clazz;

    @Existing
    private String name;

    @Existing
    private Class<?> type;

    @Existing
    private Method accessor;

    @Existing
    private String signature;

    @Existing
    private byte[] annotations;

    @Existing
    private byte[] typeAnnotations;

    static RecordComponent of(Method accessor, String signature, byte[] annotations, byte[] typeAnnotations) {
        RecordComponentPatch component = new RecordComponentPatch();
        component.clazz = accessor.getDeclaringClass();
        component.name = accessor.getName();
        component.type = accessor.getReturnType();
        component.accessor = accessor;
        component.signature = signature;
        component.annotations = annotations;
        component.typeAnnotations = typeAnnotations;
        return (RecordComponent) (Object) component;
    }
}
