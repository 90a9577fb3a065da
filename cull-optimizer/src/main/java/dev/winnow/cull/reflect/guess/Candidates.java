package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reflect.trace.ClassFlow;
import dev.winnow.cull.reflect.trace.ConstantUses;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.LocalFacts;
import dev.winnow.cull.reflect.trace.Relatives;
import dev.winnow.cull.reflect.trace.Step;
import dev.winnow.cull.reflect.trace.Tracer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** For each {@link ClassFlow.Source}, the classes that can come from it. All searches share these. */
public final class Candidates {
    final LiveProgram program;
    final ClassFlow flow;
    /** The members that reflection found and whose types a mapper or an injector goes on to. */
    public final Feed<Member> properties;

    final NameGuess names;

    /** The classes whose methods or constructors were listed. */
    public final Feed<ClassInfo> listed;

    final Feed<ClassInfo> providers;
    private final Map<ClassFlow.Source, Map<ClassInfo, List<ClassInfo>>> relatives =
            new EnumMap<>(ClassFlow.Source.class);
    private @Nullable Feed<ClassInfo> signatureTypes;
    private @Nullable Feed<ClassInfo> literals;
    private @Nullable Feed<Step> storedNames;

    Candidates(LiveProgram program, Tracer tracer, NameGuess names) {
        this.program = program;
        this.flow = new ClassFlow(program, tracer);
        this.properties = new Feed<>(program.agenda);
        this.names = names;
        this.listed = new Feed<>(program.agenda);
        this.providers = new Feed<>(program.agenda);
    }

    /** The classes that live code loads as literals, to do more than compare them or name a logger. */
    Feed<ClassInfo> literals() {
        if (literals == null) {
            Feed<ClassInfo> types = new Feed<>(program.agenda);
            literals = types;
            program.literals.subscribe(literal -> {
                if (ConstantUses.escapes(literal)) {
                    types.add(literal.value());
                }
            });
        }
        return literals;
    }

    List<ClassInfo> relatives(ClassInfo type, ClassFlow.Source source) {
        return relatives
                .computeIfAbsent(source, absent -> new HashMap<>())
                .computeIfAbsent(type, absent -> Relatives.of(program, type, source));
    }

    public void addProvider(ClassInfo type) {
        providers.add(type);
    }

    /** The types in the signatures of what reflection found. */
    Feed<ClassInfo> signatureTypes() {
        if (signatureTypes == null) {
            Feed<ClassInfo> types = new Feed<>(program.agenda);
            signatureTypes = types;
            Consumer<Member> addTypes = member -> {
                program.typesIn(member.attributes(), member.descriptor()).forEach(types::add);
                for (String thrown : member.attributes().classNames("Exceptions")) {
                    Optional.ofNullable(program.graph.findInProgram(thrown)).ifPresent(types::add);
                }
            };
            properties.subscribe(addTypes);
            program.proxied.subscribe(addTypes::accept);
            Feed<ClassInfo> subtypes = new Feed<>(program.agenda);
            listed.subscribe(type -> type.supertypes().forEach(subtypes::add));
            // The arguments of generic supertypes. An anonymous class is often made only to carry one.
            program.instantiated.subscribe(type -> {
                if (type.data().enclosingMethod() != null && type.methodCount() == 1) {
                    subtypes.add(type);
                }
            });
            subtypes.subscribe(type -> {
                for (ClassInfo argument : type.isOpaque()
                        ? List.<ClassInfo>of()
                        : program.typesIn(type.data().attributes(), "")) {
                    if (!type.isSubtypeOf(argument)) {
                        types.add(argument);
                    }
                }
            });
        }
        return signatureTypes;
    }

    /** The classes whose names are asked for and handed on, and so may come back as an unknown name. */
    Feed<Step> storedNames() {
        if (storedNames == null) {
            Feed<Step> classes = new Feed<>(program.agenda);
            storedNames = classes;
            ClassInfo mirror = program.graph.find("java/lang/Class");
            MethodInfo getName = mirror == null ? null : mirror.method("getName", "()Ljava/lang/String;");
            if (getName != null) {
                program.wiring.uses(getName).subscribe(call -> {
                    if (LocalFacts.isHandedOn(call)) {
                        classes.add(call.operand(0));
                    }
                });
            }
        }
        return storedNames;
    }
}
