package dev.winnow.cull.reflect;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code java.lang.invoke} and {@code java.lang.constant} reach beyond the member that they are asked for. */
class MethodHandlesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "findSpecial(Top.class, \"name\", TEXT, Bottom.class)",
                "unreflectSpecial(Top.class.getDeclaredMethod(\"name\"), Bottom.class)",
                "findSpecial(Top.class, \"title\", TEXT, Bottom.class)",
                "findSpecial(Top.class, \"toString\", TEXT, Bottom.class)",
                "findSpecial(Object.class, \"toString\", TEXT, Bottom.class)"
            })
    void aSpecialCallSelectsFromTheCallersSuperclass(String lookUp) {
        Snippet.check(folder, """
                interface Titled { default String title() { return "interface"; } }
                class Top implements Titled { String name() { return "top"; } }
                class Middle extends Top {
                    String name() { return "middle"; }
                    public String title() { return "middle"; }
                    public String toString() { return "middle"; }
                    void dead() { }
                }
                class Bottom extends Middle {
                    static final MethodType TEXT = MethodType.methodType(String.class);
                    String name() { return "bottom"; }
                    public String title() { return "bottom"; }
                    public String toString() { return "bottom"; }
                    Object ask() throws Throwable { return MethodHandles.lookup().%s.invoke(this); }
                }""".formatted(lookUp), "print(new Bottom().ask());");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Enum.EnumDesc.of(Names.of(\"Colour\"), \"RED\").resolveConstantDesc(MethodHandles.lookup())",
                "VarHandle.VarHandleDesc.ofStaticField(Names.of(\"Boot\"), \"count\", ConstantDescs.CD_int)"
                        + ".resolveConstantDesc(MethodHandles.lookup()).get()",
                "DynamicCallSiteDesc.of(ConstantDescs.ofCallsiteBootstrap(Names.of(\"Boot\"), \"boot\", ConstantDescs.CD_CallSite),"
                        + " MethodTypeDesc.ofDescriptor(\"()I\")).resolveCallSiteDesc(MethodHandles.lookup()).getTarget().invoke()"
            })
    void aDescriptionResolvesThroughAnyOfItsClasses(String value) {
        Snippet.check(folder, """
                import java.lang.constant.*;
                class Names { static ClassDesc of(String name) { return ClassDesc.of(name); } static void dead() { } }
                enum Colour { RED }
                class Boot {
                    static int count = 3;
                    static CallSite boot(MethodHandles.Lookup lookup, String name, MethodType type) {
                        return new ConstantCallSite(MethodHandles.constant(int.class, 4));
                    }
                }""", "print(" + value + ");");
    }

    @Test
    void aHandleImplementsAnInterfaceWhoseMethodNothingCalls() {
        Snippet.check(
                folder,
                "class Tasks { public interface Task { void run(); } static void dead() { } }",
                "print(MethodHandleProxies.asInterfaceInstance(Tasks.Task.class, MethodHandles.zero(void.class)) != null);");
    }
}
