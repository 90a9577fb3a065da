package dev.winnow.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/** The shape of the amended library. What it does is compared with HotSpot in the translator's tests. */
class ClassLibraryTest {
    private static final String BUNDLED = "parparvm-java-api.jar";

    @Test
    void amendmentsUseNothingThatIsAbsentAndRemoveNothingThatIsUsed() throws AnalyzerException {
        Map<String, byte[]> original = ClassLibrary.classesOf(BUNDLED);
        Map<String, ClassNode> amended = new HashMap<>();
        ClassLibrary.names().forEach(name -> amended.put(name, parsed(ClassLibrary.find(name))));
        // These make up the library's collector thread, which nothing starts any more.
        amended.keySet().removeIf(name -> name.startsWith("java/lang/System$"));

        assertThat(unresolved(amended)).isSubsetOf(unresolved(parsed(original)));
        for (ClassNode type : amended.values()) {
            assertThat(members(type)).as(type.name).doesNotHaveDuplicates().noneMatch(text -> text.contains("Patch"));
            for (MethodNode method : type.methods) {
                new Analyzer<>(new BasicVerifier()).analyze(type.name, method);
            }
        }
    }

    @ParameterizedTest
    @MethodSource
    void aPatchThatDoesNotFitIsRefusedByName(String name, Consumer<ClassNode> change, String message) {
        ClassNode type = parsed(ClassLibrary.bundled(name));
        change.accept(type);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);

        assertThatThrownBy(() -> ClassLibrary.patch(name, writer.toByteArray()))
                .hasMessageContaining(name.replace('/', '.'))
                .hasMessageContaining(message);
    }

    static Stream<Arguments> aPatchThatDoesNotFitIsRefusedByName() {
        String list = "java/util/ArrayList";
        return Stream.of(
                misfit(list, type -> field(type, "size").name = "count", "lacks size I"),
                misfit(list, type -> field(type, "size").desc = "J", "lacks size I"),
                misfit(list, type -> field(type, "size").access |= Modifier.STATIC, "size I static"),
                misfit(list, type -> method(type, "growAtEnd").name = "grow", "lacks growAtEnd (I)V"),
                misfit(list, type -> method(type, "growAtFront").name = "checkIndex", "already has checkIndex (I)V"),
                misfit("java/lang/Class", type -> method(type, "forNameImpl").name = "load", "lacks forNameImpl"),
                misfit(
                        "java/lang/Thread",
                        type -> method(type, "<clinit>")
                                .instructions
                                .insert(new FieldInsnNode(Opcodes.PUTSTATIC, type.name, "pool", "I")),
                        "does not set pool"));
    }

    private static Arguments misfit(String name, Consumer<ClassNode> change, String message) {
        return Arguments.of(name, change, message);
    }

    private static FieldNode field(ClassNode type, String name) {
        return type.fields.stream()
                .filter(field -> field.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static MethodNode method(ClassNode type, String name) {
        return type.methods.stream()
                .filter(method -> method.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** One that Java SE has only in a superinterface would conflict with a program's own override of that. */
    @Test
    void interfacesGainOnlyTheDefaultMethodsThatTheJdkDeclaresThere() throws ClassNotFoundException {
        Set<String> added = new TreeSet<>();
        Set<String> inJdk = new TreeSet<>();
        for (ClassNode type : parsed(ClassLibrary.classesOf(BUNDLED)).values()) {
            ClassNode patched = parsed(ClassLibrary.patch(type.name, ClassLibrary.bundled(type.name)));
            if (!Modifier.isInterface(type.access) || members(patched).equals(members(type))) {
                continue;
            }
            patched.methods.stream()
                    .filter(method -> method.access == Modifier.PUBLIC)
                    .forEach(method -> added.add(type.name + "." + method.name + method.desc));
            Stream.of(Class.forName(type.name.replace('/', '.')).getDeclaredMethods())
                    .filter(Method::isDefault)
                    .forEach(
                            method -> inJdk.add(type.name + "." + method.getName() + Type.getMethodDescriptor(method)));
        }

        assertThat(added).isNotEmpty().isSubsetOf(inJdk);
    }

    @Test
    void everyPatchHasItsClass() {
        assertThat(ClassLibrary.classesOf("amendments.jar").keySet())
                .filteredOn(name -> name.contains("Patch"))
                .isNotEmpty()
                .allMatch(name -> ClassLibrary.bundled(PatchMerger.patchedName(name)) != null);
    }

    @Test
    void aClassWithoutAPatchComesBackAsItIs() {
        byte[] runnable = ClassLibrary.bundled("java/lang/Runnable");

        assertThat(ClassLibrary.find("java/lang/Runnable")).isSameAs(runnable);
        assertThat(ClassLibrary.find("java/awt/Frame")).isNull();
    }

    @Test
    void theLicenceTravelsWithTheLibrary() throws IOException {
        try (var licence = ClassLibrary.class.getResourceAsStream("parparvm-java-api.LICENSE.txt")) {
            assertThat(licence.readAllBytes()).asString().contains("GNU General Public License", "CLASSPATH");
        }
    }

    private static Set<String> unresolved(Map<String, ClassNode> classes) {
        Set<String> unresolved = new TreeSet<>();
        for (ClassNode type : classes.values()) {
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    if (instruction instanceof MethodInsnNode call
                            && !has(classes, call.owner, call.name + call.desc)) {
                        unresolved.add(call.owner + "." + call.name + call.desc);
                    }
                    if (instruction instanceof FieldInsnNode use && !has(classes, use.owner, use.name + use.desc)) {
                        unresolved.add(use.owner + "." + use.name);
                    }
                }
            }
        }
        return unresolved;
    }

    private static boolean has(Map<String, ClassNode> classes, String owner, String member) {
        Deque<String> unsearched = new ArrayDeque<>(List.of(owner.startsWith("[") ? "java/lang/Object" : owner));
        while (!unsearched.isEmpty()) {
            ClassNode type = classes.get(unsearched.pop());
            if (type != null && members(type).contains(member)) {
                return true;
            }
            if (type != null && type.superName != null && !member.startsWith("<init>")) {
                unsearched.add(type.superName);
                unsearched.addAll(type.interfaces);
            }
        }
        return false;
    }

    private static List<String> members(ClassNode type) {
        return Stream.concat(
                        type.methods.stream().map(method -> method.name + method.desc),
                        type.fields.stream().map(field -> field.name + field.desc))
                .toList();
    }

    private static Map<String, ClassNode> parsed(Map<String, byte[]> classes) {
        Map<String, ClassNode> parsed = new HashMap<>();
        classes.forEach((name, bytes) -> parsed.put(name, parsed(bytes)));
        return parsed;
    }

    private static ClassNode parsed(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        return node;
    }
}
