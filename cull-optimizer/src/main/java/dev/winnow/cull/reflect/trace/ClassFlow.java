package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reflect.trace.FlowGraph.Node;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds the program's classes that reach a step, as objects or as {@code Class} values. It proves nothing.
 *
 * <p>It goes backwards to where a value is made. A variable, parameter, result or field that is declared with one of the
 * program's types ends the way: any instance of that type may be there. What a {@linkplain Boxes box} holds is found by
 * going back to where the box is made, and then forwards to what is put in it. Each step is read once for all searches.
 */
public final class ClassFlow {
    /** How many calls up the stack a class that is found there is looked for. */
    private static final int MAX_FRAMES = 3;

    public enum Wanted {
        /** The class of an object. */
        OBJECT,
        /** The classes of an object and of all that it holds, if it is a box. */
        OBJECTS,
        /** The {@code Class} that a value is or holds. */
        CLASSES;

        Wanted inBox() {
            return this == OBJECT ? OBJECTS : this;
        }
    }

    /** Where a value comes from that no code spells out. */
    public enum Source {
        /** A class that is loaded by an unknown name. */
        NAME,
        ANNOTATION,
        /** A type in the signature of a member that reflection found. */
        SIGNATURE,
        /** An object that such a member holds or returns. */
        MEMBER_OBJECT,
        /** A provider of a service. */
        SERVICE,
        /** The supertypes, the nested and the enclosing classes of those that arrive. */
        SUPERTYPES,
        NESTED,
        ENCLOSING,
        /** A way that is not followed. */
        ANYWHERE
    }

    /** Operands count from 0. */
    private static final int VALUE = -1;

    private static final int RESULTS = -2;
    private static final int OWN_METHODS = -3;
    /** Less the number of frames. */
    private static final int CALLERS = -4;

    private record Key(Object subject, int part, Wanted wanted, boolean isForwards) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && subject == key.subject
                    && part == key.part
                    && wanted == key.wanted
                    && isForwards == key.isForwards;
        }

        @Override
        public int hashCode() {
            return subject.hashCode() + part * 8 + wanted.ordinal() * 2 + (isForwards ? 1 : 0);
        }
    }

    public final FlowGraph graph;
    private final LiveProgram program;
    private final Wiring wiring;
    private final Tracer tracer;
    private final @Nullable ClassInfo mirror;
    private final Map<Key, Node> nodes = new HashMap<>();
    private final Map<ClassInfo, Boolean> boxes = new HashMap<>();

    public ClassFlow(LiveProgram program, Tracer tracer) {
        this.program = program;
        this.wiring = program.wiring;
        this.tracer = tracer;
        this.mirror = wiring.find("java/lang/Class");
        this.graph = new FlowGraph(program.agenda, Source.ANYWHERE);
    }

    private Node node(
            @Nullable Node parent, Object subject, int part, Wanted wanted, boolean isForwards, Consumer<Node> filler) {
        Key key = new Key(subject, part, wanted, isForwards);
        Node node = nodes.get(key);
        if (node == null) {
            node = graph.newNode(parent, filler);
            if (!graph.isBeyond(node)) {
                nodes.put(key, node);
            }
        }
        return node;
    }

    /** What a step can give. */
    public Node of(@Nullable Node from, Step step, Wanted wanted) {
        return node(from, step, VALUE, wanted, false, node -> goBackwards(step, wanted, node));
    }

    /** What a field can hold, or a call of a method can return. */
    public Node of(@Nullable Node from, Member member, Wanted wanted) {
        return node(from, member, VALUE, wanted, false, node -> {
            String signature = member.attributes().text("Signature");
            String declared = signature == null ? member.descriptor() : signature;
            if (!staysOpen(declared.substring(declared.indexOf(')') + 1), wanted, node)) {
                return;
            } else if (member instanceof FieldInfo field) {
                wiring.writes(field).subscribe(write -> node.add(of(node, write.operand(0), wanted)));
            } else {
                wiring.targets((MethodInfo) member).subscribe(target -> node.add(results(node, target, wanted)));
            }
        });
    }

    /** False if a generic type says all there is to know, as {@code List<Order>} does. */
    private boolean staysOpen(String signature, Wanted wanted, Node node) {
        boolean isOpen = Boxes.hasVariable(signature)
                || signature.indexOf('*') >= 0 && !(signature.contains("/Class<") && wanted != Wanted.CLASSES);
        for (int start = signature.indexOf('L'), end; start >= 0; start = signature.indexOf('L', end)) {
            end = LiveProgram.endOfName(signature, start);
            boolean hasArguments = signature.startsWith("<", end);
            String name = signature.substring(start + 1, end);
            isOpen |= staysOpen(name, wanted, node, hasArguments && wanted != Wanted.OBJECT);
        }
        return isOpen;
    }

    /** False if the declared type says all there is to know. */
    private boolean staysOpen(String type, Wanted wanted, Node node, boolean ignoresContents) {
        ClassInfo declared = wiring.find(LiveProgram.elementOf(type));
        if (declared == null || Boxes.standsForClass(declared.name())) {
            return declared != null && wanted == Wanted.CLASSES;
        } else if (!Wiring.isForeign(declared) && wanted != Wanted.CLASSES) {
            node.add(instances(declared));
            if (wanted == Wanted.OBJECT && type.startsWith("[")) {
                node.add(declared);
            }
        }
        if (isBox(declared)) {
            return !ignoresContents && (wanted != Wanted.OBJECT || Wiring.isForeign(declared));
        }
        return Wiring.isForeign(declared)
                && (wanted == Wanted.CLASSES
                        ? mirror != null && mirror.isSubtypeOf(declared)
                        : !declared.has(Opcodes.ACC_FINAL));
    }

    public boolean isBox(Step step) {
        return isBox(step.type);
    }

    private boolean isBox(ClassInfo type) {
        return boxes.computeIfAbsent(type, Boxes::isBox);
    }

    private boolean isBox(@Nullable String type) {
        ClassInfo known = type == null ? null : wiring.find(type);
        return type != null && type.startsWith("[") || known != null && isBox(known);
    }

    private Node instances(ClassInfo type) {
        return node(null, type, VALUE, Wanted.OBJECT, false, node -> program.instancesOf(type.name())
                .subscribe(node::add));
    }

    private Node results(@Nullable Node from, MethodInfo method, Wanted wanted) {
        return node(from, method, RESULTS, wanted, false, node -> {
            for (MethodSteps body : wiring.bodies(method)) {
                body.returned.forEach(result -> node.add(of(node, result, wanted)));
            }
        });
    }

    private void goBackwards(Step step, Wanted wanted, Node node) {
        String type = step.type;
        if (step.opcode == Opcodes.NEW) {
            made(step, wanted, node);
            return;
        } else if (type != null && !staysOpen(type, wanted, node, false)) {
            return;
        }
        switch (step.opcode) {
            case Step.JOIN, Opcodes.CHECKCAST -> step.operands.forEach(operand -> node.add(of(node, operand, wanted)));
            case Step.PARAMETER -> parameter(step, wanted, node);
            case Step.UNSEEN -> List.of(Source.SIGNATURE, Source.NAME).forEach(node::add);
            case Opcodes.AALOAD -> node.add(of(node, step.operand(0), wanted.inBox()));
            case Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY -> node.add(putIn(node, step, wanted.inBox()));
            case Opcodes.LDC -> {
                if (wanted == Wanted.CLASSES
                        && step.constant() instanceof Type literal
                        && literal.getSort() != Type.METHOD) {
                    addClass(literal.getInternalName(), node);
                }
            }
            default -> {
                if (type != null && !step.name().isEmpty()) {
                    reference(step, wanted, node);
                }
            }
        }
    }

    private void addClass(String name, Node node) {
        ClassInfo type = program.graph.findInProgram(LiveProgram.elementOf(name));
        if (type != null) {
            node.add(type);
        }
    }

    private void made(Step creation, Wanted wanted, Node node) {
        ClassInfo type = wiring.find(String.valueOf(creation.type));
        if (type != null && wanted != Wanted.CLASSES) {
            node.add(type);
        }
        if (type != null && wanted != Wanted.OBJECT && isBox(type)) {
            if (type.origin() != ClassInfo.Origin.SYNTHETIC) {
                node.add(putIn(node, creation, wanted));
            }
            node.add(node(node, type, OWN_METHODS, wanted, false, own -> ownMethods(type, wanted, own)));
        }
    }

    /** One of the program's boxes holds what it puts in itself or, if it is a function, what it returns. */
    private void ownMethods(ClassInfo type, Wanted wanted, Node node) {
        boolean isCollection = Boxes.isCollection(type);
        for (ClassInfo level = type; level != null && !Wiring.isForeign(level); level = level.superclass()) {
            for (MethodInfo method : level.methods()) {
                if (isCollection
                        && !method.isStatic()
                        && !Wiring.overridesForeign(type, method)
                        && !Boxes.hasVariable(String.valueOf(method.attributes().text("Signature")))) {
                    node.add(putInParameter(node, method, 0, wanted));
                } else if (!isCollection
                        && method.descriptor().endsWith(";")
                        && Wiring.overridesForeign(type, method)) {
                    node.add(of(node, method, wanted));
                }
            }
        }
    }

    private void parameter(Step parameter, Wanted wanted, Node node) {
        MethodInfo method = parameter.method();
        int operand = parameter.number;
        if (operand == 0 && !method.isStatic()) {
            return;
        }
        wiring.calledAs(method).subscribe(named -> node.add(arguments(node, named, operand, wanted)));
        if (method.descriptor().startsWith("(Ljava/lang/Object;Ljava/lang/reflect/Method;") && operand > 1) {
            node.add(node(node, program.proxied, operand, wanted, false, all -> givenToHandlers(operand, wanted, all)));
        } else if (!method.name().equals("equals")
                && isBox(method.owner())
                && Wiring.overridesForeign(method.owner(), method)
                && !Boxes.isCollection(method.owner())) {
            // A function is given what it is called with, and what the boxes hold that it is passed to.
            for (MethodInfo constructor : method.owner().methods()) {
                if (constructor.isConstructor()) {
                    wiring.uses(constructor).subscribe(call -> node.add(putIn(node, call.operand(0), wanted.inBox())));
                }
            }
        }
    }

    /** The handler of a proxy gets the method as operand 2, and its arguments as operand 3. */
    private void givenToHandlers(int operand, Wanted wanted, Node node) {
        program.proxied.subscribe(called -> {
            Type[] types = operand == 3 ? Type.getArgumentTypes(called.descriptor()) : new Type[0];
            for (int i = 0; i < types.length; i++) {
                if (types[i].getSort() >= Type.ARRAY
                        && staysOpen(types[i].getInternalName(), wanted.inBox(), node, false)) {
                    node.add(arguments(node, called, i + 1, wanted.inBox()));
                }
            }
            if (operand == 2) {
                node.add(called.owner());
            }
        });
    }

    private Node arguments(@Nullable Node from, MethodInfo named, int operand, Wanted wanted) {
        return node(from, named, operand, wanted, false, node -> {
            if (!Wiring.isForeign(named.owner())) {
                wiring.uses(named).subscribe(call -> {
                    if (operand < call.operandCount()) {
                        node.add(of(node, call.operand(operand), wanted));
                    }
                });
            }
        });
    }

    private void reference(Step step, Wanted wanted, Node node) {
        Member member = wiring.member(step);
        if (member == null || Wiring.isForeign(member.owner()) && !step.isCall()) {
            return;
        } else if (!(member instanceof MethodInfo callee)) {
            node.add(of(node, member, wanted));
        } else if (tracer.nameOperand(callee) >= 0) {
            loaded(step, step.operand(tracer.nameOperand(callee)), node);
        } else if (callee.owner().has(Opcodes.ACC_ANNOTATION)) {
            node.add(Source.ANNOTATION);
        } else if (Wiring.isForeign(callee.owner()) ? !reflective(step, wanted, node) : Boxes.passesOn(callee)) {
            fromOperands(step, wanted, node);
        } else if (!Wiring.isForeign(callee.owner())) {
            int argument = returnedArgument(callee);
            node.add(
                    argument >= 0 && argument < step.operandCount()
                            ? of(node, step.operand(argument), wanted)
                            : of(node, callee, wanted));
        }
    }

    /** A method that hands back an argument, as a check does, would otherwise mix the values of all its callers. */
    private int returnedArgument(MethodInfo method) {
        List<MethodSteps> bodies = method.isVirtual() ? List.of() : wiring.bodies(method);
        List<Step> results = bodies.size() == 1 ? bodies.get(0).returned : List.of();
        boolean isParameter = !results.isEmpty() && results.get(0).opcode == Step.PARAMETER;
        return isParameter && Collections.frequency(results, results.get(0)) == results.size()
                ? results.get(0).number
                : -1;
    }

    private void fromOperands(Step call, Wanted wanted, Node node) {
        if (wanted != Wanted.OBJECT && isBox(call.type) && !call.hasReceiver()) {
            node.add(putIn(node, call, wanted));
        }
        for (int i = 0; i < (call.hasReceiver() && Boxes.isQuery(call) ? 1 : call.operandCount()); i++) {
            Step operand = call.operand(i);
            node.add(of(node, operand, wanted.inBox()));
            if (wanted != Wanted.CLASSES
                    && ("java/lang/Class".equals(operand.type) || operand.constant() instanceof Type)
                    && ClassGraph.OBJECT.equals(call.type)) {
                node.add(of(node, operand, Wanted.CLASSES));
            }
        }
    }

    private void loaded(Step load, Step name, Node node) {
        tracer.values(name).subscribe(text -> {
            if (text.pattern().equals(NamePattern.CALLER_NAME)) {
                node.add(callers(node, load.method(), MAX_FRAMES));
            }
        });
        tracer.values(load).subscribe(type -> {
            if (type.form() == Traced.Form.CLASS) {
                addClass(type.text(), node);
            } else {
                node.add(Source.NAME);
            }
        });
    }

    private Node callers(@Nullable Node from, MethodInfo method, int frames) {
        return node(from, method, CALLERS - frames, Wanted.CLASSES, false, node -> {
            node.add(method.owner());
            if (frames > 0) {
                wiring.calledAs(method).subscribe(named -> wiring.uses(named)
                        .subscribe(call -> node.add(callers(node, call.method(), frames - 1))));
            }
        });
    }

    /** Returns whether the call is one of the reflective ones, whose results come from elsewhere than their operands. */
    private boolean reflective(Step call, Wanted wanted, Node node) {
        String name = call.name();
        String owner = call.owner();
        if (name.equals("getClass") && call.operandCount() == 1) {
            node.add(of(node, call.operand(0), Wanted.OBJECT));
        } else if (name.equals("cast") && owner.equals("java/lang/Class")) {
            node.add(of(node, call.operand(1), wanted));
        } else if (name.equals("newInstance") && Boxes.isMirror(owner) || name.equals("allocateInstance")) {
            if (wanted != Wanted.CLASSES) {
                node.add(of(
                        node, call.operand(name.equals("newInstance") ? 0 : call.operandCount() - 1), Wanted.CLASSES));
            }
        } else if (name.equals("newProxyInstance") && owner.equals("java/lang/reflect/Proxy")) {
            if (wanted != Wanted.CLASSES) {
                node.add(of(node, call.operand(1), Wanted.CLASSES));
            }
        } else if (Boxes.isRelay(owner, name)) {
            node.add(wanted == Wanted.CLASSES ? Source.ANNOTATION : Source.MEMBER_OBJECT);
            if (wanted != Wanted.CLASSES && owner.equals("java/lang/invoke/MethodHandle")) {
                // It may be a constructor's.
                node.add(of(node, call.operand(0), Wanted.CLASSES));
            }
        } else if (Boxes.givesSignatureType(call)) {
            node.add(Source.SIGNATURE);
            if (owner.equals("java/lang/Class")) {
                node.add(of(node, call.operand(0), Wanted.CLASSES));
            }
        } else if (owner.equals("java/util/ServiceLoader") && !call.hasReceiver()) {
            if (wanted != Wanted.CLASSES) {
                node.add(Source.SERVICE);
            }
        } else if (name.equals("lookup") && owner.equals("java/lang/invoke/MethodHandles")) {
            node.add(call.method().owner());
        } else if (owner.startsWith("java/lang/StackWalker") && name.endsWith("Class")) {
            node.add(callers(node, call.method(), MAX_FRAMES));
        } else if (Boxes.isMirror(owner) || name.equals("lookupClass")) {
            if (call.hasReceiver() && wanted == Wanted.CLASSES && !name.contains("Annotation")) {
                node.add(of(node, call.operand(0), wanted));
                switch (owner.equals("java/lang/Class") ? name : "") {
                    case "getSuperclass", "getInterfaces" -> node.add(Source.SUPERTYPES);
                    case "getClasses", "getDeclaredClasses", "getNestMembers", "getPermittedSubclasses" ->
                        node.add(Source.NESTED);
                    case "getEnclosingClass", "getDeclaringClass", "getNestHost" -> node.add(Source.ENCLOSING);
                    default -> {}
                }
            }
        } else {
            return false;
        }
        return true;
    }

    /** What is put in a box, from this step on. */
    public Node putIn(@Nullable Node from, Step box, Wanted wanted) {
        return node(
                from, box, VALUE, wanted, true, node -> box.users.forEach(user -> goForwards(box, user, wanted, node)));
    }

    private Node putInParameter(@Nullable Node from, MethodInfo callee, int operand, Wanted wanted) {
        return node(from, callee, operand, wanted, true, node -> wiring.targets(callee)
                .subscribe(target -> {
                    for (MethodSteps body : wiring.bodies(target)) {
                        if (operand < body.parameters.size()) {
                            node.add(putIn(node, body.parameters.get(operand), wanted));
                        }
                    }
                }));
    }

    /** What is put in the box that a field holds or a method returns. */
    private Node putIn(@Nullable Node from, Member member, Wanted wanted) {
        return node(from, member, VALUE, wanted, true, node -> {
            if (!Wiring.isForeign(member.owner())
                    && isBox(MethodSteps.typeName(Type.getType(
                            member.descriptor().substring(member.descriptor().indexOf(')') + 1))))) {
                wiring.uses(member).subscribe(use -> node.add(putIn(node, use, wanted)));
            }
        });
    }

    /** A box is followed only as far as it is declared as one, so that the way never leads through generic code. */
    private void goForwards(Step box, Step user, Wanted wanted, Node node) {
        switch (user.opcode) {
            case Step.JOIN, Opcodes.AALOAD -> node.add(putIn(node, user, wanted));
            case Opcodes.CHECKCAST -> {
                if (isBox(user.type)) {
                    node.add(putIn(node, user, wanted));
                }
            }
            case Opcodes.AASTORE -> {
                if (user.operand(0) == box) {
                    node.add(of(node, user.operand(2), wanted));
                }
            }
            case Opcodes.ARETURN -> {
                if (box.opcode != Step.PARAMETER) {
                    wiring.calledAs(user.method()).subscribe(named -> node.add(putIn(node, named, wanted)));
                }
            }
            default -> {
                Member member = user.name().isEmpty() ? null : wiring.member(user);
                if (member instanceof FieldInfo) {
                    node.add(putIn(node, member, wanted));
                }
                for (int operand = 0; member instanceof MethodInfo callee && operand < user.operandCount(); operand++) {
                    if (user.operand(operand) == box) {
                        passTo(user, callee, operand, wanted, node);
                    }
                }
            }
        }
    }

    private void passTo(Step call, MethodInfo callee, int operand, Wanted wanted, Node node) {
        boolean isReceiver = call.hasReceiver() && operand == 0;
        Type declared = isReceiver
                ? null
                : Type.getArgumentTypes(callee.descriptor())[
                        Math.min(
                                operand - (call.hasReceiver() ? 1 : 0),
                                Type.getArgumentCount(callee.descriptor()) - 1)];
        if (declared != null
                && !isBox(declared.getInternalName())
                && !(call.name().equals("arraycopy") && operand == 2)) {
            return;
        } else if (!isReceiver && !Wiring.isForeign(callee.owner())) {
            node.add(putInParameter(node, callee, operand, wanted));
            return;
        }
        boolean isCollection = declared != null
                && (declared.getSort() == Type.ARRAY
                        || declared.getInternalName().equals("java/util/Collection")
                        || declared.getInternalName().equals("java/util/Map"));
        // The result may be a view of the box or a box inside it, but a stream is a copy.
        if (call.type != null && !call.type.startsWith("java/util/stream/") && (isReceiver || !call.hasReceiver())) {
            node.add(putIn(node, call, wanted));
        }
        // What takes a collection as an argument copies it.
        for (int other = 0;
                other < call.operandCount() && !Boxes.isQuery(call) && !(isCollection && call.hasReceiver());
                other++) {
            if (other != operand) {
                node.add(of(node, call.operand(other), wanted));
            }
        }
    }
}
