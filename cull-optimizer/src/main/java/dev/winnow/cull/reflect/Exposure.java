package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The classes that a {@code Class} object of unknown origin can plausibly stand for. Such an object starts as a
 * literal, a name or the class of an instance, and reflection leads on from there to the types of members.
 */
final class Exposure {
    private final Scope scope;
    private final Application application;
    private final ClassLoading classLoading;
    private final Feed<ClassInfo> literals;
    private final Feed<ClassInfo> subjects;
    /** For a root package, the classes that its code passes on as literals. */
    private final Feeds<String, ClassInfo> literalsByHolder;
    /** The libraries' classes that the application names or holds. */
    private final Feed<ClassInfo> held;

    private final Map<String, Library> libraries = new HashMap<>();
    private boolean followsLiterals;
    private boolean followsSubjects;

    /**
     * The classes outside the application that code of one root package could look into.
     *
     * @param clients the root packages of the other libraries that refer to it
     * @param components those that it names itself
     * @param beans those that its clients name or the application holds, and the types of their fields
     * @param objectsOfApplication those that are instantiated and that the application refers to
     * @param objectsOfClients those of its clients that are instantiated
     */
    record Library(
            Feed<String> clients,
            Feed<ClassInfo> components,
            Feed<ClassInfo> beans,
            Feed<ClassInfo> objectsOfApplication,
            Feed<ClassInfo> objectsOfClients) {}

    Exposure(Scope scope, ClassLoading classLoading) {
        this.scope = scope;
        this.application = scope.application();
        this.classLoading = classLoading;
        this.literals = new Feed<>(scope.agenda());
        this.subjects = new Feed<>(scope.agenda());
        this.literalsByHolder = new Feeds<>(scope.agenda());
        this.held = new Feed<>(scope.agenda());
    }

    /** The classes whose literals live code or an annotation passes on. */
    Feed<ClassInfo> literals() {
        if (!followsLiterals) {
            followsLiterals = true;
            scope.literals().forEach(literal -> {
                if (ConstantUses.escapes(literal)) {
                    add(literal.value(), literal.user().item().owner());
                }
            });
        }
        return literals;
    }

    /** The libraries' classes that the library with this root package passes on as literals. */
    Feed<ClassInfo> literalsOf(String root) {
        return literalsByHolder.of(root);
    }

    /** Notes a class that the code of {@code holder} can pass on. */
    void add(ClassInfo type, ClassInfo holder) {
        literals.add(type);
        if (application.contains(type)) {
            subjects.add(type);
        } else if (application.contains(holder)) {
            subjects.add(type);
            held.add(type);
        } else {
            literalsByHolder.of(Application.rootPackage(holder)).add(type);
        }
    }

    /** The classes of which any member may be wanted: the application's own objects, and those that it names. */
    Feed<ClassInfo> subjects() {
        if (!followsSubjects) {
            followsSubjects = true;
            literals();
            classLoading.namedByApplication().forEach(subjects::add);
            scope.instantiated().forEach(type -> {
                if (application.contains(type)) {
                    subjects.add(type);
                }
            });
            subjects.forEach(subject -> {
                for (ClassInfo type :
                        application.contains(subject) ? memberTypes(subject, true) : List.<ClassInfo>of()) {
                    (application.contains(type) ? subjects : held).add(type);
                }
                if (application.contains(subject)) {
                    addOwnTypesIn(subject.methods());
                    addOwnTypesIn(subject.fields());
                }
            });
        }
        return subjects;
    }

    private void addOwnTypesIn(List<? extends Member> members) {
        for (Member member : members) {
            for (ClassInfo type : typesIn(member.attributes(), member.descriptor())) {
                if (application.contains(type)) {
                    subjects.add(type);
                }
            }
        }
    }

    /** A feed that takes in, with each class that is added, the types of its fields. */
    Feed<ClassInfo> withMemberTypes() {
        Feed<ClassInfo> types = new Feed<>(scope.agenda());
        types.forEach(member -> memberTypes(member, false).forEach(types::add));
        return types;
    }

    Library library(String root) {
        Library known = libraries.get(root);
        if (known != null) {
            return known;
        }
        subjects();
        Agenda agenda = scope.agenda();
        Library library = new Library(
                new Feed<>(agenda), new Feed<>(agenda), new Feed<>(agenda), new Feed<>(agenda), new Feed<>(agenda));
        libraries.put(root, library);
        literalsByHolder.of(root).forEach(library.components()::add);
        classLoading.named().forEach(library.components()::add);

        Consumer<ClassInfo> addBean = type -> {
            if (!Application.rootPackage(type).equals(root)) {
                library.beans().add(type);
            }
        };
        held.forEach(addBean);
        Feed<String> clients = library.clients();
        clients.forEach(client -> literalsByHolder.of(client).forEach(addBean));
        library.beans()
                .forEach(bean -> clients.forEach(client -> {
                    if (Application.rootPackage(bean).equals(client)) {
                        memberTypes(bean, false).forEach(addBean);
                    }
                }));
        Feeds<String, ClassInfo> instances = new Feeds<>(agenda);
        scope.instantiated()
                .forEach(type -> instances.of(Application.rootPackage(type)).add(type));
        clients.forEach(client -> instances.of(client).forEach(library.objectsOfClients()::add));
        Feed<ClassInfo> used = new Feed<>(agenda);
        scope.kept().forEach(user -> noteUses(user, root, clients, used));
        used.forEach(type -> addIfBoth(type, scope.instantiated(), library.objectsOfApplication()));
        scope.instantiated().forEach(type -> addIfBoth(type, used, library.objectsOfApplication()));
        return library;
    }

    private static void addIfBoth(ClassInfo type, Feed<ClassInfo> other, Feed<ClassInfo> both) {
        if (other.contains(type)) {
            both.add(type);
        }
    }

    /** A client of a root package is another library that refers to it. */
    private void noteUses(ClassInfo user, String root, Feed<String> clients, Feed<ClassInfo> objects) {
        String userRoot = Application.rootPackage(user);
        boolean isApplication = application.contains(user);
        if (!isApplication && (userRoot.equals(root) || clients.contains(userRoot))) {
            return;
        }
        ClassData data = user.data();
        for (int index = 1; index < data.constantCount(); index++) {
            boolean isClass = data.tag(index) == ClassData.CLASS_TAG;
            ClassInfo used = isClass ? scope.graph().findInProgram(data.className(index)) : null;
            boolean isInRoot = used != null && Application.rootPackage(used).equals(root);
            if (isInRoot && !isApplication) {
                clients.add(userRoot);
            } else if (used != null && !isInRoot && isApplication && !application.contains(used)) {
                objects.add(used);
            }
        }
    }

    /** The types that mappers and injectors go on to from a class. */
    private List<ClassInfo> memberTypes(ClassInfo subject, boolean withParameters) {
        List<ClassInfo> types = new ArrayList<>();
        for (ClassInfo type : subject.supertypes()) {
            if (!Application.rootPackage(type).equals(Application.rootPackage(subject))
                    && !application.contains(type)) {
                continue;
            }
            // The signature holds the argument of a type token.
            types.addAll(typesIn(type.data().attributes(), ""));
            for (FieldInfo field : type.fields()) {
                if (!field.isStatic()) {
                    types.addAll(typesIn(field.attributes(), field.descriptor()));
                }
            }
            for (MethodInfo method : withParameters ? type.methods() : List.<MethodInfo>of()) {
                if (method.isConstructor() || type.isInterface() || Annotations.isAnnotated(method)) {
                    types.addAll(typesIn(method.attributes(), method.descriptor()));
                }
            }
        }
        return types;
    }

    /** The program's classes in a member's generic signature, or else in its descriptor. */
    List<ClassInfo> typesIn(Attributes attributes, String descriptor) {
        String signature = attributes.text("Signature");
        String text = signature == null ? descriptor : signature;
        List<ClassInfo> types = new ArrayList<>();
        // A type variable may hold an L too, so each L is tried.
        for (int start = text.indexOf('L'); start >= 0; start = text.indexOf('L', start + 1)) {
            int end = start;
            while (end < text.length() && text.charAt(end) != ';' && text.charAt(end) != '<') {
                end++;
            }
            ClassInfo type = scope.graph().findInProgram(text.substring(start + 1, end));
            if (type != null) {
                types.add(type);
            }
        }
        return types;
    }
}
