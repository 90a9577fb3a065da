package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reflect.Scope.Constant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The classes that a {@code Class} object of unknown origin can plausibly stand for. Such an object starts as a
 * literal, a name or the class of an instance, and reflection leads on from there to the types of members.
 */
final class Exposure {
    private static final int CLASS_TAG = 7;
    /** Calls that take a class without looking into it. */
    private static final Set<String> BLIND_CALLS = Set.of(
            "desiredAssertionStatus",
            "getClassLoader",
            "getLogger",
            "getLog",
            "getModule",
            "getPackage",
            "getPackageName",
            "getProtectionDomain",
            "getResource",
            "getResourceAsStream",
            "getSimpleName");

    private final Scope scope;
    private final Application application;
    private final Feed<ClassInfo> literals;
    private final Feed<ClassInfo> subjects;
    private final Feed<ClassInfo> beans;
    private final Feed<ClassInfo> named;
    private boolean followsLiterals;
    private boolean followsSubjects;

    Exposure(Scope scope, Application application, Feed<ClassInfo> named) {
        this.scope = scope;
        this.application = application;
        this.named = named;
        this.literals = new Feed<>(scope.agenda());
        this.subjects = new Feed<>(scope.agenda());
        this.beans = new Feed<>(scope.agenda());
    }

    boolean isApplication(ClassInfo type) {
        return application.contains(type);
    }

    /** The classes whose literals live code or an annotation passes on. */
    Feed<ClassInfo> literals() {
        if (!followsLiterals) {
            followsLiterals = true;
            scope.literals().forEach(literal -> {
                if (escapes(literal)) {
                    add(literal.value(), literal.user().item().owner());
                }
            });
        }
        return literals;
    }

    /** Notes a class that reflection hands to the code of {@code holder}. */
    void add(ClassInfo type, ClassInfo holder) {
        literals.add(type);
        (isApplication(holder) || isApplication(type) ? subjects : beans).add(type);
    }

    /** The classes of which any member may be wanted: the application's own objects, and those that it names. */
    Feed<ClassInfo> subjects() {
        if (!followsSubjects) {
            followsSubjects = true;
            literals();
            named.forEach(subjects::add);
            scope.instantiated().forEach(type -> {
                if (isApplication(type)) {
                    subjects.add(type);
                }
            });
            scope.kept().forEach(this::addObjectsUsedBy);
            subjects.forEach(this::addMemberTypes);
        }
        return subjects;
    }

    /** Library classes whose properties may be wanted: those that a library names, or that the application holds. */
    Feed<ClassInfo> beans() {
        subjects();
        return beans;
    }

    private void addMemberTypes(ClassInfo subject) {
        for (ClassInfo type : subject.supertypes()) {
            if (!isApplication(type)) {
                continue;
            }
            // The signature holds the argument of a type token.
            List<ClassInfo> types = typesIn(type.data().attributes(), "");
            for (FieldInfo field : type.fields()) {
                if (!field.isStatic()) {
                    types.addAll(typesIn(field.attributes(), field.descriptor()));
                }
            }
            for (MethodInfo method : type.methods()) {
                if (method.isConstructor() || type.isInterface() || Annotations.isAnnotated(method)) {
                    types.addAll(typesIn(method.attributes(), method.descriptor()));
                }
            }
            for (ClassInfo memberType : types) {
                (isApplication(memberType) ? subjects : beans).add(memberType);
            }
        }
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

    private void addObjectsUsedBy(ClassInfo user) {
        if (!isApplication(user)) {
            return;
        }
        ClassData data = user.data();
        for (int index = 1; index < data.reader().getItemCount(); index++) {
            boolean isClass = data.reader().getItem(index) > 0 && data.tag(index) == CLASS_TAG;
            ClassInfo used = isClass ? scope.graph().findInProgram(data.className(index)) : null;
            if (used != null && !isApplication(used)) {
                beans.add(used);
            }
        }
    }

    private static boolean escapes(Constant<ClassInfo> literal) {
        MethodInfo user = (MethodInfo) literal.user().item();
        Code code = user.attributes().code();
        if (code == null || user.declarations().size() > 1) {
            return true;
        }
        int next = code.next(literal.offset());
        int opcode = code.u1(next);
        String call = calledAt(code, next);
        if ("getName".equals(call)) {
            call = calledAt(code, code.next(next));
        }
        return opcode != Opcodes.IF_ACMPEQ
                && opcode != Opcodes.IF_ACMPNE
                && (call == null || !BLIND_CALLS.contains(call));
    }

    private static @Nullable String calledAt(Code code, int pc) {
        boolean isCall = code.u1(pc) == Opcodes.INVOKEVIRTUAL || code.u1(pc) == Opcodes.INVOKESTATIC;
        return isCall ? code.data().referenceName(code.u2(pc + 1)) : null;
    }
}
