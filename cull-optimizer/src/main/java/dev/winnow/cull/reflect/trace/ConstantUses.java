package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reflect.trace.LiveProgram.Loaded;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What the next instruction shows of a constant: most often, that it cannot reach a reflective call. */
public final class ConstantUses {
    /** Methods of {@code Class} that do not look into it. */
    private static final Set<String> BLIND_CALLS = Set.of(
            "desiredAssertionStatus",
            "getClassLoader",
            "getModule",
            "getPackage",
            "getPackageName",
            "getProtectionDomain",
            "getSimpleName");

    private static final Set<String> LOGGER_CALLS = Set.of("getLog", "getLogger");
    static final Set<String> COMPARISONS = Set.of("contains", "endsWith", "equals", "startsWith");

    private ConstantUses() {}

    public static boolean escapes(Loaded<ClassInfo> literal) {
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
    public static boolean makesLogger(String name, String descriptor) {
        return LOGGER_CALLS.contains(name) && Type.getArgumentCount(descriptor) == 1;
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

    public static boolean namesLogger(Loaded<?> name) {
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
    public static boolean isCompared(Loaded<?> text) {
        Code code = codeOf(text);
        if (code == null) {
            return false;
        }
        int next = code.next(text.offset());
        return (code.u1(next) == Opcodes.LDC || code.u1(next) == Code.LDC_W) && comparesAt(code, code.next(next));
    }

    /** The {@link NamePattern} of the texts that pass, if the string is there to test their start or end. */
    public static @Nullable String testedPattern(Loaded<String> string) {
        Code code = codeOf(string);
        return switch (code == null ? "" : calledAt(code, code.next(string.offset()))) {
            case "startsWith" -> string.value() + NamePattern.ANY;
            case "endsWith" -> NamePattern.ANY + string.value();
            default -> null;
        };
    }

    /** Whether the string is the ending of class files, or a pattern for them, and is not there to be added to a name. */
    public static boolean picksClassFiles(Loaded<String> string) {
        String text = string.value();
        if (!text.equals(".class")) {
            return text.indexOf('*') >= 0 && (text.endsWith(".class") || text.endsWith(".class$"));
        }
        Code code = codeOf(string);
        String call = code == null ? "" : calledAt(code, code.next(string.offset()));
        return !call.equals("append") && !call.equals("concat");
    }

    /** False for a message: one that a check for null is given beside what it checks. */
    public static boolean mayNameMember(Loaded<String> string) {
        Code code = codeOf(string);
        int next = code == null ? 0 : code.next(string.offset());
        String call = code == null ? "" : calledAt(code, next);
        return code == null
                || !call.contains("NotNull") && !call.contains("NonNull")
                || Type.getArgumentCount(code.data().referenceDescriptor(code.u2(next + 1))) == 1;
    }

    /** Whether the string is only there for another to be compared with it. */
    public static boolean isComparand(Loaded<String> string) {
        Code code = codeOf(string);
        return code != null && comparesAt(code, code.next(string.offset()));
    }

    /** Null for a constant of an annotation, and where the offset could be that of any release of the method. */
    private static @Nullable Code codeOf(Loaded<?> constant) {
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
