package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.input.Resource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Containers and test runners find classes that nothing names, by listing the class files of a package. Whatever such a
 * scan could find counts as named by the application.
 */
final class ClassPathScans {
    private static final String WORD_ENDS = " \t\r\n\"'`,;:=<>()[]{}*";

    private final Scope scope;
    private final ClassLoading classLoading;
    private final Feed<Site> listings;
    private final Set<String> packages = new HashSet<>();
    private boolean followsPackages;
    private boolean foundApplication;

    ClassPathScans(Scope scope, ClassLoading classLoading) {
        this.scope = scope;
        this.classLoading = classLoading;
        this.listings = Feed.ofDistinct(scope.agenda());
        listings.once(this::awaitScanner);
    }

    /** @param call the callee's class and name, with a dot between them */
    void follow(Site site, String call) {
        switch (call) {
            case "java/io/File.list",
                    "java/io/File.listFiles",
                    "java/lang/module/ModuleReader.list",
                    "java/nio/file/Files.find",
                    "java/nio/file/Files.list",
                    "java/nio/file/Files.newDirectoryStream",
                    "java/nio/file/Files.walk",
                    "java/nio/file/Files.walkFileTree",
                    "java/util/jar/JarFile.entries",
                    "java/util/jar/JarFile.stream",
                    "java/util/jar/JarFile.versionedStream",
                    "java/util/jar/JarInputStream.getNextEntry",
                    "java/util/jar/JarInputStream.getNextJarEntry",
                    "java/util/zip/ZipFile.entries",
                    "java/util/zip/ZipFile.stream",
                    "java/util/zip/ZipInputStream.getNextEntry" -> listings.add(site);
            default -> {}
        }
    }

    /** A scanner lists files, picks out the class files, and loads classes by names that are not known. */
    private void awaitScanner() {
        classLoading.unknownLoads().once(() -> scope.strings().forEach(string -> {
            if (!foundApplication
                    && ConstantUses.picksClassFiles(string)
                    && !hidesClassFiles(string.user().item().owner())) {
                findApplication();
                findNamedPackages();
            }
        }));
    }

    /** Okio, which most Kotlin and OkHttp programs have, tests for class files to leave them out of its listings. */
    private static boolean hidesClassFiles(ClassInfo type) {
        return type.name().contains("okio/internal/ResourceFileSystem");
    }

    /** Code that is not read may scan for the classes that carry its annotations. */
    void findAnnotated() {
        for (ClassInfo type : scope.graph().inputClasses()) {
            if (scope.application().contains(type) && isMarkedForLibrary(type)) {
                classLoading.addNamed(List.of(type), true);
            }
        }
    }

    /** Where a scan starts is often known only at run time, as the package of some class. */
    void findApplication() {
        if (!foundApplication) {
            foundApplication = true;
            for (ClassInfo type : scope.graph().inputClasses()) {
                if (scope.application().contains(type)) {
                    classLoading.addNamed(List.of(type), true);
                }
            }
        }
    }

    /** Finds all that lies under the packages that the application names. */
    void findNamedPackages() {
        if (followsPackages) {
            return;
        }
        followsPackages = true;
        for (ClassInfo type : scope.graph().inputClasses()) {
            String name = ClassLoading.packageOf(type);
            while (name.indexOf('/') > 0 && packages.add(name)) {
                name = name.substring(0, name.lastIndexOf('/'));
            }
        }
        scope.strings().forEach(string -> {
            if (scope.application().contains(string.user().item().owner()) && ConstantUses.mayNameClasses(string)) {
                findPackagesIn(string.value());
            }
        });
        for (Resource resource : scope.inputs().resources()) {
            if (scope.application().owns(resource.input())) {
                ResourceTexts.readIfConfiguring(resource, this::findPackagesIn);
            }
        }
    }

    private void findPackagesIn(String text) {
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = ClassMentions.endOfWord(text, start);
            // Part of a longer word, such as the artifact com.shop-api, is no package.
            if (end > start && endsWord(text, start - 1) && endsWord(text, end)) {
                String name = ClassMentions.asPackage(text, start, end);
                if (packages.remove(name)) {
                    findUnder(name + "/");
                }
            }
        }
    }

    private static boolean endsWord(String text, int index) {
        return index < 0 || index == text.length() || WORD_ENDS.indexOf(text.charAt(index)) >= 0;
    }

    private void findUnder(String prefix) {
        for (ClassInfo type : scope.graph().inputClasses()) {
            if (type.name().startsWith(prefix)) {
                classLoading.addNamed(List.of(type), true);
            }
        }
    }

    /** Whether the class or a member has an annotation from outside the inputs, or one that itself has such a one. */
    private boolean isMarkedForLibrary(ClassInfo type) {
        List<Member> members = new ArrayList<>(type.methods());
        members.addAll(type.fields());
        Deque<Annotation> uses =
                new ArrayDeque<>(Annotations.visible(type.data().attributes()));
        for (Member member : members) {
            uses.addAll(Annotations.visible(member.attributes()));
        }
        Set<String> seen = new HashSet<>();
        while (!uses.isEmpty()) {
            String name = uses.remove().type();
            ClassInfo own = scope.graph().findInProgram(name);
            if (own == null && Annotations.isForContainer(name)) {
                return true;
            } else if (own != null && seen.add(name)) {
                uses.addAll(Annotations.visible(own.data().attributes()));
            }
        }
        return false;
    }
}
