package dev.winnow.cull.reflect.closed;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Questions;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.guess.MemberQuery;
import dev.winnow.cull.reflect.guess.NameGuess;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.NamePattern;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** What the program's look-ups ask of any class, and which of the class library's members they use. */
public final class LibraryMembers {
    private static final List<String> ALWAYS_AT_HAND =
            List.of("Object", "String", "Boolean", "Character", "Byte", "Short", "Integer", "Long", "Float", "Double");

    private final LiveProgram program;
    private final LibraryFeeds library;
    private final NameGuess names;
    private final Set<String> done = new HashSet<>();
    private boolean followsDeclarations;

    public LibraryMembers(LiveProgram program, LibraryFeeds library, NameGuess names) {
        this.program = program;
        this.library = library;
        this.names = names;
    }

    /** The look-up is in this very class. */
    public void lookUp(ClassInfo type, MemberQuery query, Reason reason) {
        boolean inherits =
                query.sort() != MemberQuery.Sort.CONSTRUCTOR && query.visibility() != MemberQuery.Visibility.DECLARED;
        for (ClassInfo level : inherits ? type.supertypes() : List.of(type)) {
            ask(level, query);
            use(level, query, reason, member -> true);
        }
    }

    /** @param reason null if a rule forbids a guess */
    public void lookUpInAny(MemberQuery query, @Nullable Reason reason) {
        ask(null, query);
        if (reason == null || !done.add(query.key())) {
            return;
        }
        // Without a guess at the parameters, only the constructors that frameworks call by convention.
        Predicate<Member> isLikely = member -> query.sort() != MemberQuery.Sort.CONSTRUCTOR
                || query.isSpecific()
                || List.of("()V", "(Ljava/lang/String;)V").contains(member.descriptor());
        mentioned().subscribe(type -> {
            for (ClassInfo level : query.sort() == MemberQuery.Sort.CONSTRUCTOR ? List.of(type) : type.supertypes()) {
                use(level, query, reason, isLikely);
            }
        });
        if (query.sort() == MemberQuery.Sort.METHOD && query.isSpecific()) {
            library.instantiated.subscribe(type -> type.supertypes().stream()
                    .filter(level ->
                            level.has(Opcodes.ACC_PUBLIC) && level.name().startsWith("java/"))
                    .forEach(level -> use(level, query, reason, member -> !member.isStatic())));
        }
    }

    /** The library's classes that can get to a site whose class is not known. */
    public Feed<ClassInfo> mentioned() {
        if (!followsDeclarations) {
            followsDeclarations = true;
            ALWAYS_AT_HAND.forEach(
                    name -> library.mention(Objects.requireNonNull(program.graph.find("java/lang/" + name))));
            program.keptItems.subscribe(mark -> {
                if (mark.item() instanceof Member member) {
                    program.typesIn(member.attributes(), member.descriptor()).forEach(library::mention);
                } else {
                    mark.item().owner().directSupertypes().forEach(library::mention);
                }
            });
            names.named().subscribe(library::mention);
        }
        return library.mentioned;
    }

    private void ask(@Nullable ClassInfo type, MemberQuery query) {
        Questions.About about =
                switch (query.sort()) {
                    case FIELD -> Questions.About.FIELDS;
                    case METHOD -> Questions.About.METHODS;
                    case CONSTRUCTOR -> Questions.About.CONSTRUCTORS;
                };
        program.marker.questions().add(type, about, NamePattern.isExact(query.name()) ? query.name() : null);
    }

    /** Of a list, the program uses the members whose names it spells. The modules let it reach only public ones. */
    private void use(ClassInfo level, MemberQuery query, Reason reason, Predicate<Member> isLikely) {
        if (!level.isOfPlatform()) {
            return;
        }
        boolean isOpen = level.name().startsWith("sun/misc/");
        for (Member member : query.sort() == MemberQuery.Sort.FIELD ? level.fields() : level.methods()) {
            if (!query.matches(member) || !isOpen && !member.has(Opcodes.ACC_PUBLIC) || !isLikely.test(member)) {
                continue;
            }
            if (query.isSpecific() || query.sort() == MemberQuery.Sort.CONSTRUCTOR) {
                program.marker.use(level, member, reason);
            } else if (done.add(member + member.descriptor())) {
                names.whenSpelled(member.name(), () -> program.marker.use(level, member, reason));
            }
        }
    }
}
