package dev.winnow.cull.abi;

import dev.winnow.cull.abi.NativeUse.Kind;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Linker;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.symbols.NativeIndex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds what native text names. Every symbol holds its class's name, so one look-up rules most classes out. */
public final class NativeUses {
    private final Linker linker;
    private final NativeIndex index;
    private final List<NativeUse> uses = new ArrayList<>();

    private NativeUses(Linker linker, NativeIndex index) {
        this.linker = linker;
        this.index = index;
    }

    /** The uses, in the order of the classes' names. */
    public static List<NativeUse> find(ClassGraph graph, NativeIndex index) {
        if (index.files().isEmpty()) {
            return List.of();
        }
        NativeUses finder = new NativeUses(graph.linker(), index);
        Set<String> names =
                new TreeSet<>(graph.platformClassNames(name -> index.contains(Mangler.className(name + "/"))));
        graph.inputClasses().forEach(type -> names.add(type.name()));
        for (String name : names) {
            String mangled = Mangler.className(name);
            int state = index.step(index.start(), mangled);
            ClassInfo type = state == NativeIndex.NONE ? null : graph.find(name);
            if (type != null) {
                finder.findIn(type, mangled, state);
            }
        }
        return List.copyOf(finder.uses);
    }

    private void findIn(ClassInfo type, String mangled, int state) {
        add(Kind.CLASS, mangled, type, null);
        add(Kind.NEW_ARRAY, Mangler.NEW_ARRAY + mangled, type, null);
        add(Kind.STATIC_INITIALIZER, Mangler.STATIC_INITIALIZER + mangled, type, null);
        if (type.isConcrete()) {
            add(Kind.NEW, Mangler.NEW + mangled, type, null);
            add(Kind.NEW_INSTANCE, Mangler.NEW_INSTANCE + mangled, type, type.method("<init>", "()V"));
        }
        if (index.step(state, "_") == NativeIndex.NONE) {
            return;
        }
        Set<Member> found = new HashSet<>();
        for (ClassInfo supertype : type.supertypes()) {
            for (MethodInfo method : supertype.methods()) {
                int named = index.step(state, Mangler.methodName(method));
                if (named != NativeIndex.NONE && index.step(named, Mangler.signature(method)) != NativeIndex.NONE) {
                    addMethod(type, linker.resolveMethod(type, method.name(), method.descriptor()), found);
                }
            }
            for (FieldInfo field : supertype.fields()) {
                if (index.step(state, Mangler.fieldName(field)) != NativeIndex.NONE) {
                    addField(type, linker.resolveField(type, field.name(), field.descriptor()), found);
                }
            }
        }
    }

    private void addMethod(ClassInfo type, @Nullable MethodInfo method, Set<Member> found) {
        if (method != null && isMemberOf(type, method) && found.add(method)) {
            String symbol = Mangler.method(type, method);
            add(Kind.CALL, symbol, type, method);
            if (!method.isStatic() && !method.isConstructor()) {
                add(Kind.VIRTUAL_CALL, Mangler.VIRTUAL + symbol, type, method);
            }
        }
    }

    private void addField(ClassInfo type, @Nullable FieldInfo field, Set<Member> found) {
        if (field != null && isMemberOf(type, field) && found.add(field)) {
            String symbol = Mangler.field(type, field);
            if (field.isStatic()) {
                add(Kind.STATIC_FIELD, Mangler.GET_STATIC + symbol, type, field);
                add(Kind.STATIC_FIELD, Mangler.SET_STATIC + symbol, type, field);
                add(Kind.STATIC_FIELD, Mangler.STATIC_FIELD + symbol, type, field);
            } else {
                add(Kind.FIELD, symbol, type, field);
            }
        }
    }

    private static boolean isMemberOf(ClassInfo type, Member member) {
        return member.owner() == type || !member.isPrivate();
    }

    private void add(Kind kind, String symbol, ClassInfo type, @Nullable Member member) {
        int state = index.step(index.start(), symbol);
        if (state != NativeIndex.NONE) {
            uses.add(new NativeUse(kind, symbol, type, member, index.locate(state)));
        }
    }
}
