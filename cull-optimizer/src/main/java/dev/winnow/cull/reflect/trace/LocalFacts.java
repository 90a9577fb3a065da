package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What one method's code proves by itself about an operand or a result. */
public final class LocalFacts {
    /** A builder with more calls than this makes a text, not a name. */
    private static final int MAX_BUILDER_CALLS = 100;

    private static final List<String> WRAPPERS =
            List.of("Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double");

    private LocalFacts() {}

    /** The elements of an operand that is an array literal used nowhere else; otherwise null. */
    public static @Nullable List<Step> elements(@Nullable Step call, int operand) {
        Step array = call == null ? null : call.operand(operand).soleSource();
        if (array != null && array.opcode == Opcodes.ACONST_NULL) {
            return List.of();
        }
        List<Step> takers = array == null || array.opcode != Opcodes.ANEWARRAY ? null : array.takers();
        if (array == null || takers == null) {
            return null;
        }
        List<Step> elements = new ArrayList<>();
        for (Step taker : takers) {
            if (taker.opcode == Opcodes.AASTORE
                    && taker.operand(0).soleSource() == array
                    && Integer.valueOf(elements.size()).equals(taker.operand(1).constant())) {
                elements.add(taker.operand(2));
            } else if (taker != call) {
                return null;
            }
        }
        return Integer.valueOf(elements.size()).equals(array.operand(0).constant()) ? elements : null;
    }

    /** The descriptors in a call's last operand, a {@code Class[]}, with {@link NamePattern#ANY} for those not known. */
    public static @Nullable List<String> parameterTypes(Step call) {
        List<Step> elements = elements(call, call.operandCount() - 1);
        if (elements == null) {
            return null;
        }
        List<String> descriptors = new ArrayList<>();
        for (Step element : elements) {
            boolean isPrimitive =
                    element.opcode == Opcodes.GETSTATIC && element.name().equals("TYPE");
            int wrapper = isPrimitive ? WRAPPERS.indexOf(element.owner().replace("java/lang/", "")) : -1;
            if (element.constant() instanceof Type literal) {
                descriptors.add(literal.getDescriptor());
            } else {
                descriptors.add(wrapper < 0 ? NamePattern.ANY : "ZBCSIJFD".substring(wrapper, wrapper + 1));
            }
        }
        return descriptors;
    }

    /**
     * The types that the objects made by {@code newInstance}, or by a constructor that was looked up, are cast to before
     * anything else is done with them. Empty if they may be used without a cast.
     */
    public static List<String> casts(Step call) {
        List<Step> takers = call.name().equals("newInstance") ? List.of(call) : call.takers();
        List<String> types = new ArrayList<>();
        for (Step taker : takers == null ? List.<Step>of() : takers) {
            boolean isReflective = taker.isCall() && taker.owner().startsWith("java/lang/");
            boolean isCast = isReflective && taker.name().equals("newInstance") && addCasts(taker, types);
            if (!isCast && !(isReflective && taker.name().equals("setAccessible"))) {
                return List.of();
            }
        }
        return types;
    }

    /** False unless the object meets a cast on the path on which it fails every test of its type. */
    private static boolean addCasts(Step creation, List<String> types) {
        Code code = creation.body.code;
        int pc = creation.offset;
        for (Step taker : Objects.requireNonNullElse(creation.takers(), List.<Step>of())) {
            if (taker.offset < pc) {
                // It is on the path on which the last test passed.
                continue;
            }
            while (pc < taker.offset && goesStraightOn(code.u1(pc))) {
                pc = code.next(pc);
            }
            if (pc != taker.offset || taker.opcode != Opcodes.INSTANCEOF) {
                return pc == taker.offset && taker.opcode == Opcodes.CHECKCAST && types.add(taker.type);
            }
            types.add(taker.body.data.className(taker.number));
            pc = code.next(pc);
            if (code.u1(pc) != Opcodes.IFEQ || code.jumpTarget(pc) < pc) {
                return false;
            }
            pc = code.jumpTarget(pc);
        }
        return false;
    }

    private static boolean goesStraightOn(int opcode) {
        return opcode < Opcodes.IFEQ || opcode > Opcodes.RETURN && opcode < Opcodes.IFNULL && opcode != Opcodes.ATHROW;
    }

    /** Whether the site's method calls {@code Method.invoke}, and tests neither a name nor an annotation. */
    public static boolean invokesWithoutChoosing(Site site) {
        Step call = site.step();
        boolean invokes = false;
        for (Step other : call == null ? List.<Step>of() : call.body.references.values()) {
            if (ConstantUses.COMPARISONS.contains(other.name()) || other.name().contains("Annotation")) {
                return false;
            }
            invokes |= other.name().equals("invoke");
        }
        return invokes;
    }

    /** Whether the call only gets a number out of one of its method's arguments. */
    public static boolean readsFromArgument(Step call) {
        Step receiver = call.operandCount() == 1 && call.hasReceiver() ? call.operand(0) : null;
        return receiver != null
                && receiver.opcode == Step.PARAMETER
                && (receiver.number > 0 || call.method().isStatic())
                && !call.descriptor().endsWith("V")
                && !call.descriptor().endsWith(";");
    }

    /** Whether a string may be kept for later or handed on, and is not just compared or made part of another. */
    public static boolean isHandedOn(Step text) {
        List<Step> takers = text.takers();
        for (Step taker : takers == null ? List.<Step>of() : takers) {
            boolean isText = taker.opcode == Opcodes.INVOKEDYNAMIC && "java/lang/String".equals(taker.type)
                    || taker.isCall() && taker.owner().startsWith("java/lang/String");
            if (!isText && !(taker.isCall() && ConstantUses.makesLogger(taker.name(), taker.descriptor()))) {
                return true;
            }
        }
        return takers == null;
    }

    /** The calls that fill a string builder before its {@code toString}, in order. Null stands for any text. */
    static List<@Nullable Step> appends(Step toString) {
        List<@Nullable Step> unknown = Collections.singletonList(null);
        Step builder = toString.operand(0).soleSource();
        boolean isOnStack = !toString.operand(0).isStored;
        int chained = 0;
        while (builder != null && isBuilderCall(builder, "append") && chained++ < MAX_BUILDER_CALLS) {
            isOnStack &= !builder.isStored && !builder.operand(0).isStored;
            builder = builder.operand(0).soleSource();
        }
        List<Step> calls = builder == null || builder.opcode != Opcodes.NEW ? null : fillingCalls(builder);
        if (builder == null || calls == null) {
            return unknown;
        }
        // In a chain each call takes the result of the one before, so all of them run, once, whatever lies between.
        boolean isChain = calls.size() == chained + 1 && isOnStack && !builder.isStored;
        List<@Nullable Step> appends = new ArrayList<>();
        for (Step call : calls) {
            if (isChain
                    || call.block == builder.block && (call.block != toString.block || call.offset < toString.offset)) {
                appends.add(call);
            }
        }
        if (!isChain && toString.block != builder.block) {
            appends.add(null);
            for (Step call : calls) {
                if (call.block == toString.block && call.offset < toString.offset) {
                    appends.add(call);
                }
            }
        }
        return appends;
    }

    /** In the order of the code; null if the builder can be changed in any other way. */
    private static @Nullable List<Step> fillingCalls(Step builder) {
        List<Step> aliases = new ArrayList<>(List.of(builder));
        for (int i = 0; i < aliases.size(); i++) {
            List<Step> takers = aliases.get(i).name().equals("<init>")
                    ? List.of()
                    : aliases.get(i).takers();
            if (takers == null || aliases.size() > MAX_BUILDER_CALLS) {
                return null;
            }
            for (Step taker : takers) {
                if (!taker.hasReceiver() || taker.operand(0).soleSource() != aliases.get(i)) {
                    return null;
                } else if (isBuilderCall(taker, "append") || isBuilderCall(taker, "<init>")) {
                    aliases.add(taker);
                } else if (!isBuilderCall(taker, "toString") && !isBuilderCall(taker, "length")) {
                    return null;
                }
            }
        }
        aliases.remove(0);
        aliases.sort((first, second) -> first.offset - second.offset);
        return aliases;
    }

    private static boolean isBuilderCall(Step step, String name) {
        return step.hasReceiver() && step.name().equals(name) && step.owner().startsWith("java/lang/StringBu");
    }
}
