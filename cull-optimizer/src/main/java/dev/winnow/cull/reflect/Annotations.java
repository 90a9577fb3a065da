package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.objectweb.asm.Opcodes;

/**
 * Keeps what reading annotations needs. The JVM skips an annotation whose type is gone, so a type stays only if code
 * refers to it or lists all annotations. Of a type that stays, every element and every value must.
 */
final class Annotations {
    /** How the annotations of compilers and static checkers start. */
    private static final List<String> DESCRIPTIVE = List.of(
            "java/lang/",
            "kotlin/",
            "scala/reflect/",
            "com/google/errorprone/annotations/",
            "edu/umd/cs/findbugs/annotations/",
            "javax/annotation/Check",
            "javax/annotation/Nonnegative",
            "javax/annotation/ParametersAre",
            "javax/annotation/concurrent/",
            "javax/annotation/meta/",
            "net/jcip/annotations/",
            "org/apiguardian/api/",
            "org/checkerframework/",
            "org/jspecify/annotations/");

    private final Scope scope;
    private final Exposure exposure;
    private final Enums enums;
    /** For the name of an annotation type, that type once it is kept. */
    private final Feeds<String, ClassInfo> keptTypes;
    /** For the name of an annotation type, that type once live code passes it on. */
    private final Feeds<String, ClassInfo> soughtTypes;

    private boolean isRead;
    private boolean isListed;
    private boolean isSought;

    Annotations(Scope scope, Exposure exposure, Enums enums) {
        this.scope = scope;
        this.exposure = exposure;
        this.enums = enums;
        this.keptTypes = new Feeds<>(scope.agenda());
        this.soughtTypes = new Feeds<>(scope.agenda());
    }

    static boolean isAnnotated(Member member) {
        return member.attributes().has("RuntimeVisibleAnnotations")
                || member.attributes().has("RuntimeVisibleParameterAnnotations");
    }

    static List<Annotation> visible(Attributes attributes) {
        List<Annotation> annotations = attributes.annotations();
        annotations.removeIf(annotation -> !annotation.visible());
        return annotations;
    }

    /** Runs the action if live code can be looking for one of the member's annotations. */
    void whenLookedFor(Member member, Runnable action) {
        if (!isSought) {
            isSought = true;
            exposure.literals().forEach(type -> {
                if (type.has(Opcodes.ACC_ANNOTATION)) {
                    soughtTypes.of(type.name()).add(type);
                }
            });
        }
        for (Annotation use : visible(member.attributes())) {
            if (scope.graph().findInProgram(use.type()) != null) {
                soughtTypes.of(use.type()).forEach(type -> action.run());
            } else if (isForContainer(use.type())
                    && (scope.application().contains(member.owner())
                            || scope.graph().find(use.type()) != null)) {
                action.run();
            }
        }
    }

    /** Whether an annotation from outside the inputs may mark something for a container, as {@code Deprecated} does not. */
    static boolean isForContainer(String type) {
        for (String prefix : DESCRIPTIVE) {
            if (type.startsWith(prefix)) {
                // Error Prone's mark for what reflection uses.
                return type.endsWith("/Keep");
            }
        }
        return !type.endsWith("Nullable") && !type.endsWith("Nonnull") && !type.endsWith("NonNull");
    }

    /** Live code asks for annotations by their types. */
    void read() {
        if (isRead) {
            return;
        }
        isRead = true;
        forEachUse((mark, use) -> {
            if (scope.graph().findInProgram(use.type()) == null) {
                keepValues(mark, use);
            } else {
                keptTypes.of(use.type()).forEach(type -> keepValues(mark, use));
            }
        });
        scope.keptItems().forEach(mark -> {
            if (mark.item() instanceof ClassInfo type && type.has(Opcodes.ACC_ANNOTATION)) {
                keepElements(type, new Reason.ImpliedBy(mark, "is an element of"));
            }
        });
    }

    /** Live code asks for all the annotations of something. */
    void list() {
        read();
        if (!isListed) {
            isListed = true;
            forEachUse((mark, use) -> {
                ClassInfo type = scope.graph().findInProgram(use.type());
                if (type != null) {
                    scope.marker().keep(type, new Reason.ImpliedBy(mark, "annotates"));
                }
            });
        }
    }

    private void forEachUse(BiConsumer<Mark, Annotation> subscriber) {
        scope.keptItems().forEach(mark -> {
            for (Attributes attributes : attributesOf(mark.item())) {
                for (Annotation use : visible(attributes)) {
                    subscriber.accept(mark, use);
                }
            }
        });
    }

    /** Live code asks for the annotations of a package, which its {@code package-info} class holds. */
    void readPackages(Site site) {
        scope.kept().forEach(type -> {
            String name = type.name().substring(0, type.name().lastIndexOf('/') + 1) + "package-info";
            ClassInfo info = scope.graph().findInProgram(name);
            if (info != null) {
                scope.marker().keep(info, site.mayUse());
            }
        });
    }

    private static List<Attributes> attributesOf(Item item) {
        if (item instanceof MethodInfo method) {
            return method.declarations();
        }
        if (item instanceof Member field) {
            return List.of(field.attributes());
        }
        List<Attributes> all = new ArrayList<>();
        for (ClassData release : item.owner().releases()) {
            all.add(release.attributes());
            all.addAll(release.recordComponents());
        }
        return all;
    }

    private void keepElements(ClassInfo type, Reason reason) {
        keptTypes.of(type.name()).add(type);
        scope.marker().instantiate(type, reason);
        for (MethodInfo element : type.methods()) {
            if (element.isAbstract()) {
                scope.marker().keep(element, reason);
            }
        }
    }

    private void keepValues(Mark annotated, Annotation use) {
        Reason reason = new Reason.ImpliedBy(annotated, "is in an annotation of");
        for (String name : use.classes()) {
            ClassInfo type = scope.graph().findInProgram(name);
            if (type != null) {
                scope.marker().keep(type, reason);
                enums.useConstants(type, reason);
                exposure.add(type, annotated.item().owner());
            }
        }
        // Kotlin's annotations describe the code, and so name every class that it mentions.
        for (String text : use.type().startsWith("kotlin/") ? List.<String>of() : use.strings()) {
            scope.strings().add(new Scope.Constant<>(annotated, 0, text));
        }
    }
}
