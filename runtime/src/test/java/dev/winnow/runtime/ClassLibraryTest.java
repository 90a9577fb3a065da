package dev.winnow.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.testtools.Tools;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/** The shape of the library over each JDK. What it does is compared with HotSpot in the translator's tests. */
class ClassLibraryTest {
    /** The running JDK, JDK 25, and those in {@code -Dwinnow.jdks=HOME,HOME}. */
    static Stream<Path> jdks() throws IOException {
        Stream<Path> more = Stream.of(System.getProperty("winnow.jdks", "").split(","))
                .filter(home -> !home.isEmpty())
                .map(Path::of);
        return Stream.concat(Stream.of(Tools.jdk(17), Tools.jdk(25)), more).distinct();
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void everyPatchFitsAndWinnowsCodeLinks(Path home) throws IOException, AnalyzerException {
        Jdk jdk = new Jdk(home);
        Set<String> unresolved = new TreeSet<>();
        for (String name : changedNames()) {
            ClassNode type = jdk.inLibrary(name);
            if (type == null) {
                continue;
            }
            assertThat(members(type)).as(name).doesNotHaveDuplicates().noneMatch(text -> text.contains("Patch"));
            List<String> own = ClassLibrary.ownNames().contains(name) ? members(type) : jdk.fromPatch(name);
            for (MethodNode method : type.methods) {
                new Analyzer<>(new BasicVerifier()).analyze(name, method);
                if (own.contains(method.name + method.desc)) {
                    jdk.addUnresolved(method, unresolved);
                }
            }
        }
        assertThat(unresolved).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void noMemberOfJavaSeIsMissing(Path home) throws IOException {
        Jdk jdk = new Jdk(home);
        List<String> missing = new ArrayList<>();
        for (String name : changedNames()) {
            byte[] original = name.startsWith("java/") ? jdk.read(name) : null;
            ClassNode type = original == null ? null : parsed(original);
            if (type != null && Modifier.isPublic(type.access)) {
                type.methods.removeIf(method -> !isApi(method.access));
                type.fields.removeIf(field -> !isApi(field.access));
                members(type).stream()
                        .filter(member -> !jdk.has(name, member))
                        .forEach(member -> missing.add(name + "." + member));
            }
        }
        assertThat(missing).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void standInsHaveAllThatTheirUsersCall(Path home) throws IOException {
        Jdk jdk = new Jdk(home);
        Set<String> unresolved = new TreeSet<>();
        for (Detours.StandIn standIn : Detours.STAND_INS) {
            for (MethodNode method : jdk.inLibrary(standIn.user()).methods) {
                // These are left over from a method that a patch replaces.
                if (!method.name.startsWith("lambda$toGMTFormat")) {
                    jdk.addUnresolved(method, unresolved);
                }
            }
        }
        assertThat(unresolved).isEmpty();
    }

    /** A subclass with a method of the same name would override it by accident. */
    @ParameterizedTest
    @MethodSource("jdks")
    void noSubclassCanOverrideAMethodThatAPatchAdds(Path home) throws IOException {
        Jdk jdk = new Jdk(home);
        Set<String> exposed = new TreeSet<>();
        for (String name : ClassLibrary.patchedNames()) {
            byte[] original = jdk.read(name);
            ClassNode type = original == null ? null : parsed(original);
            if (type == null || Modifier.isFinal(type.access)) {
                continue;
            }
            for (MethodNode method : jdk.inLibrary(name).methods) {
                String member = method.name + method.desc;
                boolean isVirtual =
                        (method.access & (Modifier.STATIC | Modifier.PRIVATE)) == 0 && !method.name.equals("<init>");
                if (isVirtual && !jdk.hadBefore(name, member)) {
                    boolean isOpen = Modifier.isPublic(type.access) && isApi(method.access) && name.startsWith("java");
                    if (isOpen || jdk.isRedeclaredInPackage(name, member)) {
                        exposed.add(name + "." + member);
                    }
                }
            }
        }
        assertThat(exposed).isEmpty();
    }

    @Test
    void everyPatchHasItsClassInSomeJdk() throws IOException {
        List<Jdk> jdks = jdks().map(home -> Uncheck.get(() -> new Jdk(home))).toList();
        assertThat(ClassLibrary.patchedNames())
                .filteredOn(name -> jdks.stream().allMatch(jdk -> jdk.read(name) == null))
                // Only JDK 19 to 23 have it.
                .isSubsetOf("jdk/internal/misc/InternalLock");
    }

    @ParameterizedTest
    @MethodSource
    void aPatchThatDoesNotFitIsRefusedByName(String name, Consumer<ClassNode> change, String message)
            throws IOException {
        ClassNode type = parsed(new Jdk(Tools.jdk(17)).read(name));
        change.accept(type);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);

        assertThatThrownBy(() -> ClassLibrary.find(name, unused -> writer.toByteArray()))
                .isInstanceOf(MisfitException.class)
                .hasMessageContaining(
                        name.replace('/', '.') + " of JDK " + Runtime.version().feature())
                .hasMessageContaining(message);
    }

    static Stream<Arguments> aPatchThatDoesNotFitIsRefusedByName() {
        String thread = "java/lang/Thread";
        return Stream.of(
                misfit(thread, type -> field(type, "tid").name = "id", "lacks tid J"),
                misfit(thread, type -> field(type, "tid").desc = "I", "lacks tid J"),
                misfit(thread, type -> field(type, "tid").access |= Modifier.STATIC, "tid J static"),
                misfit(thread, type -> method(type, "start0").name = "launch", "lacks start0 ()V"),
                misfit(thread, type -> method(type, "start0").name = "runToEnd", "already has runToEnd ()V"),
                misfit(
                        "java/lang/String",
                        type -> method(type, "<clinit>")
                                .instructions
                                .insert(new FieldInsnNode(Opcodes.PUTSTATIC, type.name, "pool", "I")),
                        "does not set pool"));
    }

    @Test
    void aClassThatNeedsNoChangeComesBackAsItIs() throws IOException {
        Jdk jdk = new Jdk(Tools.jdk(17));
        byte[] runnable = jdk.read("java/lang/Runnable");

        assertThat(ClassLibrary.find("java/lang/Runnable", name -> runnable)).isSameAs(runnable);
        assertThat(ClassLibrary.find("java/lang/Absent", jdk::read)).isNull();
    }

    @Test
    void aNativeMethodThatTheRuntimeLacksSaysSo() throws IOException {
        MethodNode method =
                method(new Jdk(Tools.jdk(17)).inLibrary("jdk/internal/misc/Unsafe"), "getUncompressedObject");

        assertThat(Modifier.isNative(method.access)).isFalse();
        assertThat(((LdcInsnNode) method.instructions.getFirst()).cst)
                .isEqualTo("jdk.internal.misc.Unsafe.getUncompressedObject");
    }

    @Test
    void onlyAConstantAndSimpleFormatDoesWithoutTheFormatter() throws IOException {
        Jdk jdk = new Jdk(Tools.jdk(17));

        assertThat(formatters(jdk.inLibrary("jdk/internal/util/Preconditions"))).containsOnly("java/lang/Messages");
        assertThat(formatters(jdk.inLibrary("java/util/DoubleSummaryStatistics")))
                .containsOnly("java/lang/String");
    }

    private static List<String> formatters(ClassNode type) {
        return type.methods.stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(instruction -> instruction instanceof MethodInsnNode call && call.name.startsWith("format"))
                .map(call -> ((MethodInsnNode) call).owner)
                .toList();
    }

    private static Set<String> changedNames() {
        Set<String> names = new TreeSet<>(ClassLibrary.ownNames());
        names.addAll(ClassLibrary.patchedNames());
        return names;
    }

    private static boolean isApi(int access) {
        return (Modifier.isPublic(access) || Modifier.isProtected(access)) && (access & Opcodes.ACC_SYNTHETIC) == 0;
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

    private static List<String> members(ClassNode type) {
        return Stream.concat(
                        type.methods.stream().map(method -> method.name + method.desc),
                        type.fields.stream().map(field -> field.name + field.desc))
                .toList();
    }

    private static ClassNode parsed(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        return node;
    }

    private static final class Jdk {
        private final FileSystem image;
        private final Map<String, ClassNode> library = new HashMap<>();

        Jdk(Path home) throws IOException {
            image = FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", home.toString()));
        }

        byte[] read(String name) {
            Path modules = image.getPath(
                    "/packages", name.substring(0, name.lastIndexOf('/')).replace('/', '.'));
            if (!Files.exists(modules)) {
                return null;
            }
            try (Stream<Path> links = Uncheck.get(() -> Files.list(modules))) {
                return links.map(link -> image.getPath("/modules", String.valueOf(link.getFileName()), name + ".class"))
                        .filter(Files::exists)
                        .map(file -> Uncheck.get(() -> Files.readAllBytes(file)))
                        .findFirst()
                        .orElse(null);
            }
        }

        ClassNode inLibrary(String name) {
            return library.computeIfAbsent(name, unused -> {
                byte[] bytes = ClassLibrary.find(name, this::read);
                return bytes == null ? null : parsed(bytes);
            });
        }

        /** Whether the JDK's own class declares or inherits the member. */
        boolean hadBefore(String name, String member) {
            ClassNode type = parsed(read(name));
            return members(type).contains(member)
                    || Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                            .anyMatch(supertype -> hadBefore(supertype, member));
        }

        boolean isRedeclaredInPackage(String name, String member) throws IOException {
            String folder = name.substring(0, name.lastIndexOf('/'));
            try (Stream<Path> modules = Files.list(image.getPath("/packages", folder.replace('/', '.')))) {
                return modules.map(link -> image.getPath("/modules", String.valueOf(link.getFileName()), folder))
                        .flatMap(classes -> Uncheck.get(() -> Files.list(classes)))
                        .filter(file -> file.toString().endsWith(".class"))
                        .map(file -> parsed(Uncheck.get(() -> Files.readAllBytes(file))))
                        .anyMatch(type -> members(type).contains(member) && isBelow(type, name));
            }
        }

        private boolean isBelow(ClassNode type, String name) {
            return type.superName != null
                    && (type.superName.equals(name) || isBelow(parsed(read(type.superName)), name));
        }

        List<String> fromPatch(String name) {
            return members(ClassLibrary.patchOf(name, read(name)).node);
        }

        void addUnresolved(MethodNode method, Set<String> unresolved) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && !has(call.owner, call.name + call.desc)) {
                    unresolved.add(call.owner + "." + call.name + call.desc);
                }
                if (instruction instanceof FieldInsnNode use && !has(use.owner, use.name + use.desc)) {
                    unresolved.add(use.owner + "." + use.name);
                }
            }
        }

        boolean has(String owner, String member) {
            Deque<String> unsearched = new ArrayDeque<>(List.of(owner.startsWith("[") ? "java/lang/Object" : owner));
            while (!unsearched.isEmpty()) {
                ClassNode type = inLibrary(unsearched.pop());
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
    }
}
