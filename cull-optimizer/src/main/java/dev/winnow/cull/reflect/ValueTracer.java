package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reflect.MethodBody.Parameter;
import dev.winnow.cull.reflect.Traced.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Traces an operand back to the strings, classes and objects that it can be: through locals, to the arguments of live
 * callers, into the methods whose results it is, and to the writes of fields. Only methods on such a path are analysed.
 *
 * <p>A flow always covers every value that can occur. Wherever the trace cannot see all the sources, or gives up to
 * save time, it adds {@link Traced#UNKNOWN}. A flow keeps growing as more callers become live.
 */
final class ValueTracer {
    /** How far a trace may go. A step into another method costs 1 for a string or class, and more for an object. */
    private static final int REACH = 12;

    private static final int OBJECT_STEP = 4;
    private static final int MAX_OBJECT_CALLERS = 16;
    private static final int MAX_CALLERS = 300;
    private static final int MAX_IMPLEMENTATIONS = 8;
    /** Once this much bytecode has been analysed, no trace leaves its method. */
    private static final int MAX_ANALYSED_BYTES = 1_000_000;

    /** ASM passes over all of a class's methods to read one. Once it has passed this many, no more code is analysed. */
    private static final int MAX_PASSED_METHODS = 10_000_000;

    private final Scope scope;
    private final LibraryCalls libraryCalls;
    private final SiteLog uses;
    private final SiteLog liveMethods;
    /** Holds an element for each {@link SiteLog#key} that is also called or written by code that is not traced. */
    private final Feeds<Object, Traced> unseenArguments;

    private final Map<MethodInfo, List<MethodBody>> bodies = new HashMap<>();
    private final Map<Object, Flow> flows = new HashMap<>();
    private int analysedBytes;
    private long passedMethods;

    /** An instruction in its method, and how much further a trace from there may go. */
    record Place(MethodBody body, AbstractInsnNode instruction, int reach) {
        Place at(AbstractInsnNode other) {
            return new Place(body, other, reach);
        }
    }

    ValueTracer(Scope scope, ClassLoading classLoading) {
        this.scope = scope;
        this.libraryCalls = new LibraryCalls(scope, this, classLoading);
        this.uses = new SiteLog(scope.agenda());
        this.liveMethods = new SiteLog(scope.agenda());
        this.unseenArguments = new Feeds<>(scope.agenda());
    }

    SiteLog uses() {
        return uses;
    }

    void usedUnseen(Member member) {
        boolean isConstant = member instanceof FieldInfo field && field.constantValue() != null;
        if (!isConstant && member.descriptor().contains("Ljava/lang/")) {
            unseenArguments.of(SiteLog.key(member)).add(Traced.UNKNOWN);
        }
    }

    void becameLive(Mark mark, MethodInfo method) {
        liveMethods.add(mark, 0, method);
    }

    /** The site's instruction in each release of its method. If the code cannot be analysed there is none. */
    List<Place> places(Site site) {
        return places(site, REACH);
    }

    private List<Place> places(Site site, int reach) {
        List<MethodBody> releases = bodies(site.method());
        List<Place> places = new ArrayList<>();
        for (MethodBody body : releases) {
            AbstractInsnNode instruction = body.at(site.offset());
            String name = instruction instanceof MethodInsnNode call
                    ? call.name
                    : instruction instanceof FieldInsnNode access ? access.name : null;
            if (instruction != null
                    && (site.target().name().equals(name) || instruction instanceof InvokeDynamicInsnNode)) {
                places.add(new Place(body, instruction, reach));
            }
        }
        return places;
    }

    /** The method's calls on a class. Null if its code cannot be analysed. */
    @Nullable
    List<Place> callsOn(String className, MethodInfo caller) {
        List<Place> calls = new ArrayList<>();
        for (MethodBody body : bodies(caller)) {
            for (AbstractInsnNode instruction : body.instructions()) {
                if (instruction instanceof MethodInsnNode call && call.owner.equals(className)) {
                    calls.add(new Place(body, call, REACH));
                }
            }
        }
        return bodies(caller).isEmpty() ? null : calls;
    }

    /** The values of an operand at a site. A call's receiver is its operand 0. */
    Flow operand(Site site, int operand) {
        Flow flow = newFlow();
        includeOperand(flow, site, operand, REACH);
        return flow;
    }

    /** The values of all the call's parameters of type {@code Class}. */
    Flow classOperands(Site site) {
        Flow flow = newFlow();
        int operand = site.target().isStatic() ? 0 : 1;
        for (Type parameter : Type.getArgumentTypes(site.target().descriptor())) {
            if (parameter.getDescriptor().equals("Ljava/lang/Class;")) {
                includeOperand(flow, site, operand, REACH);
            }
            operand++;
        }
        return flow;
    }

    private void includeOperand(Flow flow, Site site, int operand, int reach) {
        List<Place> places = places(site, reach);
        if (places.isEmpty()) {
            flow.add(Traced.UNKNOWN);
        }
        for (Place place : places) {
            flow.include(operand(place, operand));
        }
    }

    Flow operand(Place place, int operand) {
        List<AbstractInsnNode> producers = place.body().producers(place.instruction(), operand);
        if (producers.size() == 1) {
            return produced(place.at(producers.get(0)));
        }
        Flow flow = newFlow();
        for (AbstractInsnNode producer : producers) {
            flow.include(produced(place.at(producer)));
        }
        return flow;
    }

    Flow newFlow() {
        return new Flow(scope.agenda());
    }

    private Flow produced(Place place) {
        return flow(place.instruction(), flow -> trace(place, flow));
    }

    private Flow flow(Object source, Consumer<Flow> filler) {
        Flow known = flows.get(source);
        if (known != null) {
            return known;
        }
        Flow flow = newFlow();
        flows.put(source, flow);
        scope.agenda().later(() -> filler.accept(flow));
        return flow;
    }

    private void trace(Place place, Flow flow) {
        AbstractInsnNode instruction = place.instruction();
        if (instruction instanceof Parameter parameter) {
            traceParameter(place, parameter, flow);
        } else if (instruction instanceof MethodInsnNode call) {
            if (!libraryCalls.trace(place, call, flow)) {
                traceResult(place, call, flow);
            }
        } else if (instruction instanceof InvokeDynamicInsnNode call) {
            libraryCalls.trace(place, call, flow);
        } else if (instruction instanceof FieldInsnNode access) {
            traceField(place, access, flow);
        } else if (instruction instanceof LdcInsnNode load) {
            flow.add(constant(load.cst));
        } else if (instruction instanceof TypeInsnNode typed && typed.getOpcode() == Opcodes.NEW) {
            boolean isString = typed.desc.equals("java/lang/String");
            flow.add(isString ? Traced.UNKNOWN : new Traced(Kind.NEW_INSTANCE, typed.desc));
        } else if (instruction instanceof TypeInsnNode typed && typed.getOpcode() == Opcodes.CHECKCAST) {
            Type type = Type.getObjectType(typed.desc);
            if (isTraced(type)) {
                flow.include(operand(place, 0));
            } else {
                flow.add(instanceOf(type));
            }
        } else if (instruction.getOpcode() != Opcodes.ACONST_NULL) {
            flow.add(Traced.UNKNOWN);
        }
    }

    private static Traced constant(Object constant) {
        if (constant instanceof Type type && type.getSort() != Type.METHOD) {
            return Traced.ofClass(type.getInternalName());
        }
        return constant instanceof String text ? Traced.text(text) : Traced.UNKNOWN;
    }

    /** Whether a declared type says too little about its values. Any other type ends the trace. */
    private static boolean isTraced(Type type) {
        return type.getSort() == Type.OBJECT
                && switch (type.getInternalName()) {
                    case "java/lang/String", "java/lang/Class", ClassGraph.OBJECT -> true;
                    default -> false;
                };
    }

    private static Traced instanceOf(Type type) {
        return type.getSort() >= Type.ARRAY ? new Traced(Kind.INSTANCE, type.getInternalName()) : Traced.UNKNOWN;
    }

    /** The reach that is left after a step to another method, or -1 once the flow has been given its last value. */
    private int step(Place place, Type type, Flow flow) {
        if (!isTraced(type)) {
            flow.add(instanceOf(type));
            return -1;
        }
        int reach = place.reach() - (type.getInternalName().equals(ClassGraph.OBJECT) ? OBJECT_STEP : 1);
        // Kotlin's reflection takes its names from metadata, and builds the same kind of names for much else.
        boolean isKotlinReflection = place.body().method().owner().name().startsWith("kotlin/reflect/jvm/internal/");
        if (reach < 0 || analysedBytes > MAX_ANALYSED_BYTES || isKotlinReflection) {
            flow.add(Traced.UNKNOWN);
            return -1;
        }
        return reach;
    }

    private void traceParameter(Place place, Parameter parameter, Flow flow) {
        int reach = step(place, parameter.type, flow);
        if (reach < 0) {
            return;
        }
        MethodInfo method = place.body().method();
        flow.include(unseenArguments.of(SiteLog.key(method)));
        if (!method.isStatic() && parameter.number == 0) {
            flow.add(Traced.UNKNOWN);
        }
        Feed<Site> callers = uses.of(method);
        int maxCallers = parameter.type.getInternalName().equals(ClassGraph.OBJECT) ? MAX_OBJECT_CALLERS : MAX_CALLERS;
        callers.forEach(caller -> {
            if (callers.size() > maxCallers) {
                flow.add(Traced.UNKNOWN);
            } else if (Scope.mayShareInstances(caller.target().owner(), method.owner())) {
                includeOperand(flow, caller, parameter.number, reach);
            }
        });
    }

    private void traceResult(Place place, MethodInsnNode call, Flow flow) {
        int reach = step(place, Type.getReturnType(call.desc), flow);
        if (reach < 0) {
            return;
        }
        ClassInfo named = findOwner(call.owner);
        MethodInfo resolved = named == null ? null : scope.graph().linker().resolveMethod(named, call.name, call.desc);
        // What comes out of a collection or toString is too many things to be worth the search.
        if (named == null
                || resolved == null
                || resolved.owner().isOpaque()
                || resolved.owner().name().startsWith("java/")
                || resolved.isVirtual() && call.desc.endsWith(")Ljava/lang/Object;")
                || call.name.equals("toString")) {
            flow.add(Traced.UNKNOWN);
            return;
        }
        if (named.isInterface() && resolved.isVirtual()) {
            // A proxy or an annotation can return anything.
            flow.add(Traced.UNKNOWN);
        }
        Feed<MethodInfo> reachable = Feed.ofDistinct(scope.agenda());
        liveMethods.of(resolved).forEach(live -> {
            if (Scope.mayShareInstances(named, live.method().owner())) {
                reachable.add(live.method());
            }
        });
        reachable.forEach(callee -> {
            if (reachable.size() > MAX_IMPLEMENTATIONS) {
                flow.add(Traced.UNKNOWN);
            } else {
                includeResult(flow, place, callee, reach);
            }
        });
    }

    /** A parameter that is returned is taken from this call alone, so that a null check does not mix all its callers. */
    private void includeResult(Flow flow, Place call, MethodInfo callee, int reach) {
        if (bodies(callee).isEmpty()) {
            flow.add(Traced.UNKNOWN);
        }
        for (MethodBody body : bodies(callee)) {
            for (AbstractInsnNode instruction : body.instructions()) {
                if (instruction.getOpcode() == Opcodes.ARETURN) {
                    for (AbstractInsnNode producer : body.producers(instruction, 0)) {
                        flow.include(
                                producer instanceof Parameter parameter
                                        ? operand(call, parameter.number)
                                        : produced(new Place(body, producer, reach)));
                    }
                }
            }
        }
    }

    private void traceField(Place place, FieldInsnNode access, Flow flow) {
        int reach = step(place, Type.getType(access.desc), flow);
        if (reach < 0) {
            return;
        }
        ClassInfo named = access.owner.equals(place.body().method().owner().name())
                ? place.body().method().owner()
                : findOwner(access.owner);
        FieldInfo field = named == null ? null : scope.graph().linker().resolveField(named, access.name, access.desc);
        if (access.name.equals("TYPE") && access.owner.startsWith("java/lang/")) {
            // The class of a primitive type, which has no members.
            return;
        }
        // Kotlin's references hold the classes of all the members that they refer to, along with those members' names.
        if (field == null || field.owner().isOpaque() || field.owner().name().startsWith("kotlin/jvm/internal/")) {
            flow.add(Traced.UNKNOWN);
            return;
        }
        flow.include(flow(field, values -> traceWrites(field, values, reach)));
    }

    private void traceWrites(FieldInfo field, Flow flow, int reach) {
        if (field.constantValue() instanceof String text) {
            flow.add(Traced.text(text));
        }
        flow.include(unseenArguments.of(field));
        uses.of(field).forEach(write -> includeOperand(flow, write, field.isStatic() ? 0 : 1, reach));
    }

    /** One body for each release, or none if one of them cannot be analysed. */
    private List<MethodBody> bodies(MethodInfo method) {
        List<MethodBody> known = bodies.get(method);
        if (known == null) {
            known = new ArrayList<>();
            for (Attributes declaration : method.declarations()) {
                Code code = declaration.code();
                passedMethods += method.owner().methodCount();
                MethodBody body =
                        code == null || passedMethods > MAX_PASSED_METHODS ? null : MethodBody.read(method, code);
                if (body == null) {
                    known.clear();
                    break;
                }
                known.add(body);
                analysedBytes += body.code().length();
            }
            bodies.put(method, known);
        }
        return known;
    }

    /** Gives each pair of values of two flows to the subscriber once. */
    static void forEachPair(Flow first, Flow second, BiConsumer<Traced, Traced> subscriber) {
        first.forEach(left -> second.forEach(right -> subscriber.accept(left, right)));
    }

    private @Nullable ClassInfo findOwner(String name) {
        return scope.graph().platform().isAheadOfTime()
                ? scope.marker().lowering().find(name)
                : scope.graph().findInProgram(name);
    }
}
