package dev.winnow.cull.reflect.jdk;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Questions;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.closed.LibraryFeeds;
import dev.winnow.cull.reflect.closed.LibraryMembers;
import dev.winnow.cull.reflect.trace.LiveProgram;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;

/** What a class library that is compiled with the program finds by reflection, in its own classes and the program's. */
final class CompiledLibrary {
    private static final String CLASS = "java/lang/Class";
    private static final List<String> SERIAL_FIELDS = List.of("serialVersionUID", "serialPersistentFields");

    private final LiveProgram program;
    private final LibraryFeeds library;
    private final Questions questions;

    CompiledLibrary(LiveProgram program, LibraryFeeds library) {
        this.program = program;
        this.library = library;
        this.questions = program.marker.questions();
    }

    void watch(AnnotationReads annotations, Serialization serialization, Services services, LibraryMembers members) {
        library.whenLive(CLASS, "getConstantPool", reason -> {
            annotations.read();
            library.kept.subscribe(type -> {
                if (type.has(Opcodes.ACC_ANNOTATION)) {
                    annotations.readOn(Objects.requireNonNull(program.marker.mark(type, Mark.Kind.KEPT)));
                }
            });
        });
        library.whenLive("java/io/ObjectStreamClass", "lookup", reason -> serialize(serialization, reason));
        library.whenLive("java/io/ObjectInputStream", "readOrdinaryObject", reason -> members.mentioned()
                .subscribe(type -> {
                    if (type.isConcrete() && type.name().startsWith("java/") && Serialization.isSerializable(type)) {
                        program.marker.instantiate(type, reason);
                    }
                }));
        library.whenLive(CLASS, "getEnclosingMethod0", reason -> {
            program.kept.subscribe(this::askForEnclosingMethod);
            library.kept.subscribe(this::askForEnclosingMethod);
        });
        // A fork-join task makes an exception anew for the thread that waits for it.
        for (String method : List.of("getThrowableException", "reportException", "getException")) {
            library.whenLive("java/util/concurrent/ForkJoinTask", method, reason -> {
                program.instancesOf("java/lang/Throwable").subscribe(type -> rethrow(type, reason));
                library.instantiated.subscribe(type -> rethrow(type, reason));
            });
        }
        // Libraries ask a lambda for its serial form to learn which method it refers to.
        program.strings.subscribe(string -> {
            if (string.value().equals("writeReplace")) {
                Reason reason = new Reason.UsedBy(string.user(), string.offset());
                program.instancesOf(Serialization.SERIALIZABLE).subscribe(type -> {
                    if (type.origin() == ClassInfo.Origin.SYNTHETIC) {
                        program.useMethods(type, string.value(), reason);
                    }
                });
            }
        });
        ClassInfo charset = program.graph.find("java/nio/charset/Charset");
        MethodInfo asksProviders = charset == null ? null : charset.method("mayHaveProviders", "()Z");
        if (asksProviders != null && !services.hasProviders("java/nio/charset/spi/CharsetProvider")) {
            program.marker.assume(asksProviders, 0);
        }
        library.whenLive(
                "java/util/ServiceFiles",
                "next",
                reason -> library.literals.subscribe(
                        literal -> services.load(literal.value().name(), reason)));
    }

    private void askForEnclosingMethod(ClassInfo type) {
        ClassData.EnclosingMethod enclosing = type.data().enclosingMethod();
        ClassInfo outer = enclosing == null ? null : program.graph.find(enclosing.owner());
        MethodInfo method =
                enclosing == null || outer == null ? null : outer.method(enclosing.name(), enclosing.descriptor());
        if (method != null) {
            questions.add(outer, Questions.About.of(method), method.name());
        }
    }

    private void rethrow(ClassInfo type, Reason reason) {
        if (type.isSubtypeOf("java/lang/Throwable")) {
            questions.add(type, Questions.About.CONSTRUCTORS, null);
            for (String descriptor : List.of("()V", "(Ljava/lang/Throwable;)V")) {
                MethodInfo constructor = type.method("<init>", descriptor);
                if (constructor != null && constructor.has(Opcodes.ACC_PUBLIC)) {
                    program.marker.use(type, constructor, reason);
                }
            }
        }
    }

    private void serialize(Serialization serialization, Reason reason) {
        SERIAL_FIELDS.forEach(name -> questions.add(null, Questions.About.FIELDS, name));
        Serialization.HOOKS.forEach(
                hook -> questions.add(null, Questions.About.METHODS, hook.substring(0, hook.indexOf('('))));
        Consumer<ClassInfo> describe = type -> {
            if (Serialization.isSerializable(type)) {
                describeSerialForm(type, reason);
                // A class object has no room for all the fields of its class, and is written as a name.
                if (!type.name().equals(CLASS)) {
                    serialization.keepHooks(type, reason);
                }
            }
        };
        program.instantiated.subscribe(describe);
        library.instantiated.subscribe(describe);
        // The class itself may be what is written.
        program.kept.subscribe(type -> {
            if (Serialization.isSerializable(type) && !type.isConcrete()) {
                describeSerialForm(type, reason);
            }
        });
    }

    private void describeSerialForm(ClassInfo type, Reason reason) {
        for (ClassInfo level = type; level != null; level = level.superclass()) {
            questions.add(level, Questions.About.CONSTRUCTORS, null);
            if (!Serialization.isSerializable(level)) {
                break;
            }
            questions.add(level, Questions.About.FIELDS, null);
            FieldInfo version = level.field(SERIAL_FIELDS.get(0), "J");
            if (version == null || !version.isStatic() || !version.has(Opcodes.ACC_FINAL) || level.isRecord()) {
                // The default version is a hash of all declarations.
                questions.add(level, Questions.About.METHODS, null);
            }
            for (FieldInfo field : level.fields()) {
                if (field.isStatic() && SERIAL_FIELDS.contains(field.name())) {
                    program.marker.use(level, field, reason);
                }
            }
        }
        if (type.origin() == ClassInfo.Origin.SYNTHETIC) {
            keepLambdaReader(type, reason);
        }
    }

    private void keepLambdaReader(ClassInfo lambda, Reason reason) {
        ClassInfo host =
                program.graph.find(lambda.name().substring(0, lambda.name().lastIndexOf("$$")));
        MethodInfo reader = host == null
                ? null
                : host.method("$deserializeLambda$", "(Ljava/lang/invoke/SerializedLambda;)Ljava/lang/Object;");
        if (reader != null) {
            questions.add(host, Questions.About.METHODS, reader.name());
            program.marker.enter(reader, reason);
        }
    }
}
