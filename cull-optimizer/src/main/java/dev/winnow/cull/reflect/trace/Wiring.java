package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Linker;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.CallSite;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Marker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** How values pass between live methods: by arguments, results and fields. A method is read when it is asked about. */
public final class Wiring {
    private final Marker marker;
    private final Map<MethodInfo, List<MethodSteps>> bodies = new HashMap<>();
    private final MemberLog<Mark, Step> uses;
    private final MemberLog<Mark, Step> writes;
    private final MemberLog<MethodInfo, MethodInfo> targets;
    private final MemberLog<MethodInfo, MethodInfo> calledAs;
    private final MemberLog<Member, Member> unseenUses;

    Wiring(Marker marker, Agenda agenda) {
        this.marker = marker;
        MemberLog.Reader<Mark, Step> steps = (member, user, offset, feed) -> {
            for (Step step : stepsAt((MethodInfo) user.item(), offset, member)) {
                feed.add(step);
            }
        };
        MemberLog.Reader<MethodInfo, MethodInfo> methods = (member, other, none, feed) -> feed.add(other);
        uses = new MemberLog<>(agenda, steps);
        writes = new MemberLog<>(agenda, steps);
        targets = new MemberLog<>(agenda, methods);
        calledAs = new MemberLog<>(agenda, methods);
        unseenUses = new MemberLog<>(agenda, (member, same, none, feed) -> feed.add(same));
    }

    /** A live instruction calls the method or reads the field. */
    public void addUse(Mark user, int offset, Member member) {
        uses.add(member, user, offset);
    }

    public void addWrite(Mark user, int offset, FieldInfo field) {
        writes.add(field, user, offset);
    }

    /** A call of the first method can run the second. */
    public void addTarget(MethodInfo resolved, MethodInfo target) {
        targets.add(resolved, target, 0);
        calledAs.add(target, resolved, 0);
    }

    public void addUnseenUse(Member member) {
        unseenUses.add(member, member, 0);
    }

    /** The live calls that name a method, or the live reads of a field. */
    public Feed<Step> uses(Member member) {
        return uses.of(member);
    }

    Feed<Step> writes(FieldInfo field) {
        return writes.of(field);
    }

    /** The live methods that a call of this one can run. */
    Feed<MethodInfo> targets(MethodInfo resolved) {
        return targets.of(resolved);
    }

    /** The methods whose calls can run this one. It is among them. */
    Feed<MethodInfo> calledAs(MethodInfo target) {
        return calledAs.of(target);
    }

    /** Has an element once code that is not read calls the method or writes the field. */
    Feed<Member> unseenUses(Member member) {
        return unseenUses.of(member);
    }

    /** One for each release of the method. */
    List<MethodSteps> bodies(MethodInfo method) {
        List<MethodSteps> known = bodies.get(method);
        if (known == null) {
            known = new ArrayList<>(1);
            for (Attributes declaration : method.declarations()) {
                Code code = declaration.code();
                if (code != null) {
                    known.add(new MethodSteps(method, code));
                }
            }
            bodies.put(method, known);
        }
        return known;
    }

    /** The marker does not say in which release it saw an instruction, so each that fits counts. */
    List<Step> stepsAt(MethodInfo user, int offset, Member member) {
        List<Step> steps = new ArrayList<>(1);
        for (MethodSteps body : bodies(user)) {
            Step step = body.references.get(offset);
            if (step != null && (user.declarations().size() == 1 || member(step) == member)) {
                steps.add(step);
            }
        }
        return steps;
    }

    /** The method's calls that name the class. */
    public List<Step> callsOn(String className, MethodInfo caller) {
        List<Step> calls = new ArrayList<>();
        for (MethodSteps body : bodies(caller)) {
            for (Step step : body.references.values()) {
                if (step.isCall() && step.owner().equals(className)) {
                    calls.add(step);
                }
            }
        }
        return calls;
    }

    /** The types that the method casts to or tests for. */
    public List<String> castsIn(MethodInfo method) {
        List<String> types = new ArrayList<>();
        for (Attributes declaration : method.declarations()) {
            Code code = declaration.code();
            for (int pc = 0; code != null && pc < code.length(); pc = code.next(pc)) {
                if (code.u1(pc) == Opcodes.CHECKCAST || code.u1(pc) == Opcodes.INSTANCEOF) {
                    types.addAll(code.data().classesIn(code.u2(pc + 1)));
                }
            }
        }
        return types;
    }

    /** What a call or a field's access resolves to. The call site of a lambda resolves to its factory. */
    @Nullable
    Member member(Step step) {
        if (step.opcode == Opcodes.INVOKEDYNAMIC) {
            boolean isLambda = CallSite.read(step.body.data, step.number).isLambda();
            return isLambda ? marker.lowering().lower(step.body.data, step.number) : null;
        }
        ClassInfo named = find(step.owner());
        Linker linker = marker.graph().linker();
        if (named == null) {
            return null;
        }
        return step.isCall()
                ? linker.resolveMethod(named, step.name(), step.descriptor())
                : linker.resolveField(named, step.name(), step.descriptor());
    }

    /** Any class, that of a lambda too. */
    @Nullable
    ClassInfo find(String name) {
        return name.startsWith("[") ? null : marker.lowering().find(name);
    }

    public static boolean overridesForeign(ClassInfo type, MethodInfo method) {
        for (ClassInfo supertype : method.isVirtual() ? type.supertypes() : List.<ClassInfo>of()) {
            if (isForeign(supertype) && supertype.methodLike(method) != null) {
                return true;
            }
        }
        return false;
    }

    /** Whether the class's code is not followed. That of the class library never is, so all targets give one result. */
    public static boolean isForeign(ClassInfo type) {
        return type.isOpaque() || type.isOfPlatform() || type.name().startsWith("java/");
    }
}
