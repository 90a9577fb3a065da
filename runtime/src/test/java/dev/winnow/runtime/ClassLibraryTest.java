package dev.winnow.runtime;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/** The shape of the amended library. What it does is compared with HotSpot in the translator's tests. */
class ClassLibraryTest {
    private static final String BUNDLED = "parparvm-java-api.jar";

    /** The older release's bundle is on the test class path, and holds its library under this name. */
    private static final String OLDER = "/parparvm-java-api.jar";

    @ParameterizedTest
    @ValueSource(strings = {BUNDLED, OLDER})
    void amendmentsUseNothingThatIsAbsentAndRemoveNothingThatIsUsed(String jar) throws AnalyzerException {
        Map<String, byte[]> original = ClassLibrary.classesOf(jar);
        Map<String, ClassNode> amended = parsed(amended(original));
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

    /** A patch that declares a field which the older class lacks would quietly work on a field of its own. */
    @Test
    void patchesAddTheSameFieldsToBothReleases() {
        Set<String> older = addedFields(OLDER);
        // The older File is only declared, and has no state to share.
        older.remove("java/io/File.path");
        Set<String> classes = ClassLibrary.classesOf(OLDER).keySet();
        Set<String> bundled = addedFields(BUNDLED);
        bundled.removeIf(field -> !classes.contains(field.substring(0, field.indexOf('.'))));

        assertThat(older).isEqualTo(bundled).contains("java/lang/Boolean.TYPE");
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

        assertThat(ClassLibrary.patch("java/lang/Runnable", runnable)).isSameAs(runnable);
        assertThat(ClassLibrary.supplied("java/lang/Runnable")).isNull();
        assertThat(ClassLibrary.supplied("java/lang/String")).isNull();
    }

    @Test
    void theLicenceTravelsWithTheLibrary() throws IOException {
        try (var licence = ClassLibrary.class.getResourceAsStream("parparvm-java-api.LICENSE.txt")) {
            assertThat(licence.readAllBytes()).asString().contains("GNU General Public License", "CLASSPATH");
        }
    }

    private static Map<String, byte[]> amended(Map<String, byte[]> original) {
        Map<String, byte[]> amended = new HashMap<>();
        original.forEach((name, bytes) -> amended.put(name, ClassLibrary.patch(name, bytes)));
        ClassLibrary.names().forEach(name -> amended.computeIfAbsent(name, ClassLibrary::supplied));
        return amended;
    }

    private static Set<String> addedFields(String jar) {
        Set<String> added = new TreeSet<>();
        ClassLibrary.classesOf(jar).forEach((name, bytes) -> {
            parsed(ClassLibrary.patch(name, bytes)).fields.forEach(field -> added.add(name + "." + field.name));
            parsed(bytes).fields.forEach(field -> added.remove(name + "." + field.name));
        });
        return added;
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
