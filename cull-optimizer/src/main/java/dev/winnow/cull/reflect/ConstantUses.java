package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reflect.Scope.Constant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Tells from the next instruction that a constant cannot reach a reflective call. */
final class ConstantUses {
    /** Methods of {@code Class} that do not look into it. */
    private static final Set<String> BLIND_CALLS = Set.of(
            "desiredAssertionStatus",
            "getClassLoader",
            "getModule",
            "getPackage",
            "getPackageName",
            "getProtectionDomain",
            "getSimpleName");

    /** Calls whose last string is a message or a part of a longer text. */
    private static final Set<String> TEXT_CALLS = Set.of(
            "append",
            "checkExpressionValueIsNotNull",
            "checkNotNull",
            "checkNotNullExpressionValue",
            "checkNotNullParameter",
            "checkParameterIsNotNull",
            "requireNonNull",
            "throwUninitializedPropertyAccessException");

    private static final Set<String> LOGGER_CALLS = Set.of("getLog", "getLogger");
    private static final Set<String> COMPARISONS = Set.of("contains", "endsWith", "equals", "startsWith");

    private ConstantUses() {}

    static boolean escapes(Constant<ClassInfo> literal) {
        Code code = codeOf(literal);
        if (code == null) {
            return true;
        }
        int next = code.next(literal.offset());
        String call = calledAt(code, next);
        if (BLIND_CALLS.contains(call)) {
            return !code.data().referenceDescriptor(code.u2(next + 1)).startsWith("()");
        }
        if (call.equals("getName")) {
            call = calledAt(code, code.next(next));
        }
        return code.u1(next) != Opcodes.IF_ACMPEQ && code.u1(next) != Opcodes.IF_ACMPNE && !LOGGER_CALLS.contains(call);
    }

    /** Whether a static method of this name and descriptor takes its argument as the name of a logger. */
    static boolean makesLogger(String name, String descriptor) {
        return LOGGER_CALLS.contains(name) && Type.getArgumentCount(descriptor) == 1;
    }

    /** False if what is done with the string shows that no class is loaded or searched for by it. */
    static boolean mayNameClasses(Constant<String> string) {
        return !namesLogger(string) && !testsClassInUse(string);
    }

    /** As in {@code getClass().getName().startsWith("com.shop.")}, or the same test of a stack frame's class. */
    private static boolean testsClassInUse(Constant<String> string) {
        Code code = string.value().indexOf('.') < 0 ? null : codeOf(string);
        if (code == null || !comparesAt(code, code.next(string.offset()))) {
            return false;
        }
        int secondLast = 0;
        int last = 0;
        for (int pc = 0; pc < string.offset(); pc = code.next(pc)) {
            secondLast = last;
            last = pc;
        }
        return calls(code, last, "java/lang/StackTraceElement", "getClassName")
                || calls(code, last, "java/lang/Class", "getName")
                        && calls(code, secondLast, ClassGraph.OBJECT, "getClass");
    }

    private static boolean calls(Code code, int pc, String owner, String name) {
        ClassData data = code.data();
        return calledAt(code, pc).equals(name)
                && data.className(data.referenceOwner(code.u2(pc + 1))).equals(owner);
    }

    private static boolean comparesAt(Code code, int pc) {
        String call = calledAt(code, pc);
        return COMPARISONS.contains(call) && calls(code, pc, "java/lang/String", call);
    }

    static boolean namesLogger(Constant<?> name) {
        Code code = codeOf(name);
        if (code == null) {
            return false;
        }
        int next = code.next(name.offset());
        String call = calledAt(code, next);
        return !call.isEmpty()
                && code.u1(next) == Opcodes.INVOKESTATIC
                && makesLogger(call, code.data().referenceDescriptor(code.u2(next + 1)));
    }

    /** Whether a string is only compared with a constant, as in {@code name.startsWith("java.")}. */
    static boolean isCompared(Constant<?> text) {
        Code code = codeOf(text);
        if (code == null) {
            return false;
        }
        int next = code.next(text.offset());
        return (code.u1(next) == Opcodes.LDC || code.u1(next) == Code.LDC_W) && comparesAt(code, code.next(next));
    }

    /** The {@link NamePattern} of the texts that pass, if the string is there to test their start or end. */
    static @Nullable String testedPattern(Constant<String> string) {
        Code code = codeOf(string);
        return switch (code == null ? "" : calledAt(code, code.next(string.offset()))) {
            case "startsWith" -> string.value() + NamePattern.ANY;
            case "endsWith" -> NamePattern.ANY + string.value();
            default -> null;
        };
    }

    /** Whether the string is the ending of class files, or a pattern for them, and is not there to be added to a name. */
    static boolean picksClassFiles(Constant<String> string) {
        String text = string.value();
        if (!text.equals(".class")) {
            return text.indexOf('*') >= 0 && (text.endsWith(".class") || text.endsWith(".class$"));
        }
        Code code = codeOf(string);
        String call = code == null ? "" : calledAt(code, code.next(string.offset()));
        return !call.equals("append") && !call.equals("concat");
    }

    static boolean mayNameMember(Constant<String> string) {
        Code code = codeOf(string);
        int next = code == null ? 0 : code.next(string.offset());
        if (code == null || !TEXT_CALLS.contains(calledAt(code, next))) {
            return true;
        }
        // A check of one argument hands that argument back.
        return !calledAt(code, next).equals("append")
                && Type.getArgumentCount(code.data().referenceDescriptor(code.u2(next + 1))) == 1;
    }

    /** Null for a constant of an annotation, and where the offset could be that of any release of the method. */
    private static @Nullable Code codeOf(Constant<?> constant) {
        return constant.user().kind() == Mark.Kind.LIVE
                        && constant.user().item() instanceof MethodInfo user
                        && user.declarations().size() == 1
                ? user.attributes().code()
                : null;
    }

    private static String calledAt(Code code, int pc) {
        boolean isCall =
                pc < code.length() && (code.u1(pc) == Opcodes.INVOKEVIRTUAL || code.u1(pc) == Opcodes.INVOKESTATIC);
        return isCall ? code.data().referenceName(code.u2(pc + 1)) : "";
    }
}
