package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.Gates;
import dev.winnow.cull.reflect.trace.LiveProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which annotations mark a class or member for something that live code, or code outside the inputs, looks for. */
final class Markings {
    /** Words in the names of annotations that only tell compilers and checkers about the code. */
    private static final List<String> DESCRIPTIVE = List.of(
            "Nullable",
            "Nonnull",
            "NonNull",
            "NullMarked",
            "CheckFor",
            "ReturnValue",
            "Immutable",
            "ThreadSafe",
            "GuardedBy");

    private final LiveProgram program;
    private final Gates<ClassInfo> sought = new Gates<>();
    private final Set<ClassInfo> followed = new HashSet<>();

    private @Nullable Feed<Member> markedMembers;

    Markings(LiveProgram program) {
        this.program = program;
    }

    /** The types of the annotations on a declaration and its parameters. */
    static List<String> typesOn(Attributes attributes) {
        List<String> types = new ArrayList<>(0);
        for (Annotation use : attributes.annotations()) {
            if (use.visible()
                    && (use.place() == Annotation.Place.DECLARATION || use.place() == Annotation.Place.PARAMETER)) {
                types.add(use.type());
            }
        }
        return types;
    }

    /** Runs the action once live code has one of the annotations, or one that annotates it, as a literal or by name. */
    void whenSought(Attributes attributes, Runnable action) {
        for (String name : typesOn(attributes)) {
            ClassInfo type = program.graph.findInProgram(name);
            if (type != null) {
                follow(type);
                sought.when(type, action);
            }
        }
    }

    /** The members of kept classes that have an annotation which is sought, or which is from outside the inputs. */
    Feed<Member> markedMembers() {
        if (markedMembers == null) {
            Feed<Member> marked = new Feed<>(program.agenda);
            markedMembers = marked;
            program.kept.subscribe(type -> {
                for (Member member : type.members()) {
                    Attributes attributes = member.attributes();
                    if (attributes.has("RuntimeVisibleAnnotations")
                            || attributes.has("RuntimeVisibleParameterAnnotations")) {
                        whenSought(attributes, () -> marked.add(member));
                        if (isMarkedForOutside(attributes)) {
                            marked.add(member);
                        }
                    }
                }
            });
        }
        return markedMembers;
    }

    private void follow(ClassInfo type) {
        if (followed.isEmpty()) {
            program.literals.subscribe(literal -> sought.open(literal.value()));
            program.strings.subscribe(string -> {
                ClassInfo named = program.graph.findInProgram(string.value().replace('.', '/'));
                if (named != null) {
                    sought.open(named);
                }
            });
        }
        if (followed.add(type)) {
            program.agenda.later(
                    () -> whenSought(type.data().attributes(), () -> program.agenda.later(() -> sought.open(type))));
        }
    }

    /** Whether an annotation, or one that annotates it, is from outside the inputs and may be meant for a container. */
    boolean isMarkedForOutside(Attributes attributes) {
        Deque<String> open = new ArrayDeque<>(typesOn(attributes));
        for (Set<String> seen = new HashSet<>(); !open.isEmpty(); ) {
            String name = open.remove();
            ClassInfo own = program.graph.findInProgram(name);
            if (own == null && !isDescriptive(name)) {
                return true;
            } else if (own != null && seen.add(name) && !isDescriptive(name)) {
                open.addAll(typesOn(own.data().attributes()));
            }
        }
        return false;
    }

    private static boolean isDescriptive(String type) {
        for (String word : DESCRIPTIVE) {
            if (type.contains(word)) {
                return true;
            }
        }
        return type.startsWith("java/lang/") || type.endsWith("/Metadata");
    }
}
