package dev.winnow.cull.reflect;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that looks as if it reached less than it does. */
class DoubtfulProofsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print(Cat.class.getMethod(\"sound\").invoke(new Dog()));",
                "print(Cat.class.getMethod(\"sound\").invoke(new Animal()));",
                "print(new Cat().getClass().getMethod(\"sound\").invoke(new Dog()));",
                "print(Pet.class.getMethod(\"name\").invoke(new Dog()));"
            })
    void anInheritedMethodRunsOnAnyInstanceOfTheClassThatDeclaresIt(String statements) {
        Snippet.check(folder, """
                interface Named { String name(); }
                interface Pet extends Named { }
                class Animal { public String sound() { return "none"; } public void dead() { } }
                class Cat extends Animal { }
                class Dog extends Animal implements Named {
                    public String sound() { return "bark"; }
                    public String name() { return "Rex"; }
                }""", statements);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "try { Integer.parseInt(\"x\"); name.append(\"Fast\"); } catch (Exception e) { name.append(\"Slow\"); }"
                        + " print(Class.forName(name.toString()));",
                "try { Integer.parseInt(\"x\"); name.append(\"Fast\"); }"
                        + " catch (Exception e) { print(Class.forName(name.toString())); }",
                "try { name.append(Integer.parseInt(\"x\")).append(\"Fast\"); } catch (Exception e) { }"
                        + " print(Class.forName(name.append(\"Slow\").toString()));"
            })
    void aThrowCanLeaveOutPartsOfAName(String statements) {
        Snippet.check(
                folder,
                "class Codec { void dead() { } } class CodecSlow { } class CodecFast { }",
                "StringBuilder name = new StringBuilder(\"Codec\");" + statements);
    }

    @Test
    void aTemplateIsKnownThoughItsFillingIsNot() {
        Snippet.check(folder, "class PlugAddCommand { void dead() { } }", """
                print(Class.forName("Plug@Command".replace("@", hidden("ddA"))));""");
    }

    @Test
    void aCastOnOnePathSaysNothingOfTheOthers() {
        Snippet.check(folder, "class Plain { Plain() { Main.print(\"made\"); } void dead() { } }", """
                for (Class<?> type : List.of(Plain.class)) {
                    Object made = type.getDeclaredConstructor().newInstance();
                    if (made instanceof Closeable) ((AutoCloseable) made).close();
                }""");
    }

    @Test
    void testsThatChooseAmongCastsRuleOutOtherClasses() {
        Snippet.compile(folder, "class Plain { } class Task implements Runnable { public void run() { } }", """
                        for (Class<?> type : List.of(Plain.class, Task.class)) {
                            Object made = type.getDeclaredConstructor().newInstance();
                            if (made instanceof Runnable) print(made); else ((Closeable) made).close();
                        }""")
                .cull()
                .assertLive("Task.<init>()")
                .assertRemoved("Plain.<init>()");
    }

    @Test
    void aClassLoaderMayAskForAnotherNameThanItWasGiven() {
        Snippet.check(folder, """
                class Cart { void dead() { } }
                class Aliases extends ClassLoader {
                    protected Class<?> findClass(String name) throws ClassNotFoundException {
                        return Class.forName(Map.of("basket", "Cart").get(name));
                    }
                }""", "print(new Aliases().loadClass(\"basket\"));");
    }

    @Test
    void aHelperThatIsNamedLikeAHookReadsAnyClass() {
        Snippet.compile(folder, """
                        class Saved implements Serializable {
                            public String toString() { return "saved"; }
                            static Saved readObject(InputStream in) throws Exception { return (Saved) new ObjectInputStream(in).readObject(); }
                        }""", "print(Saved.readObject(System.in));")
                .cull()
                .assertLive("Saved.toString()");
    }

    @Test
    void anElementGivesItsDefault() {
        Snippet.check(folder, """
                enum Mode { QUICK; void dead() { } }
                class Fallback { }
                @interface Setting { Class<?> type() default Fallback.class; Mode mode() default Mode.QUICK; }""", """
                print(Setting.class.getMethod("type").getDefaultValue());
                print(Setting.class.getMethod("mode").getDefaultValue());""");
    }
}
