package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LiveProgram.Loaded;
import dev.winnow.cull.reflect.trace.Site;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Keeps what reading annotations needs. The JVM skips an annotation whose type is gone, so a type stays only if code
 * refers to it or lists all annotations. Of a type that stays, every element and every value must.
 */
final class AnnotationReads {
    private final LiveProgram program;
    private final Enums enums;
    private final Feed<Use> uses;
    private final Feed<Site> packageSites;
    private boolean isRead;
    private boolean isListed;
    private boolean readsAllMembers;

    private record Use(Mark annotated, Annotation annotation) {}

    AnnotationReads(LiveProgram program, Enums enums) {
        this.program = program;
        this.enums = enums;
        this.uses = Feed.ofDistinct(program.agenda);
        this.packageSites = Feed.ofDistinct(program.agenda);
    }

    /** Live code asks for annotations by their types. */
    void read() {
        if (isRead) {
            return;
        }
        isRead = true;
        program.keptItems.subscribe(this::readOn);
        packageSites.onFirst(this::readPackages);
        uses.subscribe(use -> {
            ClassInfo type = program.graph.findInProgram(use.annotation.type());
            if (type == null) {
                keepValues(use);
            } else {
                program.whenKept(type, () -> keepValues(use));
            }
        });
    }

    /** The members that were removed can still be listed, with their annotations. */
    void readOnAllMembers() {
        readsAllMembers = true;
    }

    void readOn(Mark kept) {
        List<Attributes> all = new ArrayList<>(attributesOf(kept.item()));
        if (readsAllMembers
                && kept.item() instanceof ClassInfo type
                && type.data().spells("RuntimeVisible")) {
            all.addAll(type.data().members());
        }
        for (Attributes attributes : all) {
            for (Annotation annotation : attributes.annotations()) {
                if (annotation.visible()) {
                    uses.add(new Use(kept, annotation));
                }
            }
        }
        if (kept.item() instanceof ClassInfo type && type.has(Opcodes.ACC_ANNOTATION)) {
            keepElements(type, new Reason.ImpliedBy(kept, "is an element of"));
        }
    }

    /** Live code asks for all the annotations of something. */
    void list() {
        read();
        if (!isListed) {
            isListed = true;
            uses.subscribe(use -> {
                ClassInfo type = program.graph.findInProgram(use.annotation.type());
                if (type != null) {
                    program.marker.keep(type, new Reason.ImpliedBy(use.annotated, "annotates"));
                }
            });
        }
    }

    void getPackage(Site site) {
        packageSites.add(site);
    }

    /** The annotations of a package are those of its {@code package-info} class. */
    private void readPackages(Site site) {
        program.kept.subscribe(type -> {
            ClassInfo info = program.graph.findInProgram(LiveProgram.packageOf(type.name()) + "/package-info");
            if (info != null && info.data().spells("RuntimeVisibleAnnotations")) {
                program.marker.keep(info, site.mayUse());
            }
        });
    }

    /** Other languages' compilers list the subclasses of a sealed class in an annotation, for their own reflection. */
    void keepDescribedSubclasses(Mark kept) {
        ClassInfo type = kept.item().owner();
        for (Annotation annotation : type.isConcrete()
                ? List.<Annotation>of()
                : type.data().attributes().annotations()) {
            for (String text : annotation.strings()) {
                ClassInfo named =
                        isDescriptor(text) ? program.graph.findInProgram(text.substring(1, text.length() - 1)) : null;
                if (named != null && named.directSupertypes().contains(type)) {
                    program.marker.keep(named, new Reason.ImpliedBy(kept, "is listed as a subclass of"));
                }
            }
        }
    }

    private static boolean isDescriptor(String text) {
        return text.startsWith("L") && text.endsWith(";");
    }

    private static List<Attributes> attributesOf(Item item) {
        if (item instanceof Member member) {
            return item instanceof MethodInfo method ? method.declarations() : List.of(member.attributes());
        }
        List<Attributes> all = new ArrayList<>();
        for (ClassData release : item.owner().releases()) {
            all.add(release.attributes());
            all.addAll(release.recordComponents());
        }
        return all;
    }

    private void keepElements(ClassInfo type, Reason reason) {
        program.marker.instantiate(type, reason);
        for (MethodInfo element : type.methods()) {
            if (element.isAbstract()) {
                program.marker.keep(element, reason);
            }
        }
    }

    private void keepValues(Use use) {
        Reason reason = new Reason.ImpliedBy(use.annotated, "is in an annotation of");
        for (String name : use.annotation.classes()) {
            ClassInfo type = program.graph.findInProgram(name);
            if (type != null) {
                program.marker.keep(type, reason);
                enums.useConstants(type, reason);
                if (!type.has(Opcodes.ACC_ENUM) && !type.isOfPlatform()) {
                    program.literals.add(new Loaded<>(use.annotated, 0, type));
                }
            }
        }
        List<String> strings = use.annotation.strings();
        // An annotation that holds binary data is a compiler's description of the class, and names all that it
        // mentions.
        if (strings.stream().noneMatch(text -> text.chars().anyMatch(c -> c < '\t'))) {
            strings.forEach(text -> program.strings.add(new Loaded<>(use.annotated, 0, text)));
        }
    }
}
