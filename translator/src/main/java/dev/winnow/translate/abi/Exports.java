package dev.winnow.translate.abi;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.abi.Offers;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.symbols.NativeIndex;
import dev.winnow.translate.abi.Export.Form;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.world.Routine;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Gathers the exports: first what native text names, then what is offered. A name for two things is left out. */
final class Exports {
    private final Reachability reachability;
    private final NativeIndex index;
    private final Map<String, Export> bySymbol = new LinkedHashMap<>();
    private final Set<String> ambiguous;

    Exports(Reachability reachability, NativeIndex index, Set<String> ambiguous) {
        this.reachability = reachability;
        this.index = index;
        this.ambiguous = new HashSet<>(ambiguous);
    }

    List<Export> all() {
        return bySymbol.values().stream()
                .filter(export -> !ambiguous.contains(export.symbol()))
                .toList();
    }

    void addNamed(NativeUse use) {
        String symbol = use.symbol();
        Form form =
                switch (use.kind()) {
                    case CLASS -> null;
                    case NEW -> Form.NEW;
                    case NEW_INSTANCE -> use.member() == null ? null : Form.NEW_INSTANCE;
                    case NEW_ARRAY -> Form.NEW_ARRAY;
                    case STATIC_INITIALIZER -> Form.STATIC_INITIALIZER;
                    case CALL -> use.member() instanceof MethodInfo method ? plainForm(use.namedUnder(), method) : null;
                    case VIRTUAL_CALL -> Form.VIRTUAL_CALL;
                    case STATIC_FIELD ->
                        symbol.startsWith(Mangler.GET_STATIC)
                                ? Form.GET
                                : symbol.startsWith(Mangler.SET_STATIC) ? Form.SET : Form.STORAGE;
                    case FIELD -> {
                        addIfNamed(Form.GET, Mangler.GET_FIELD + symbol, use);
                        addIfNamed(Form.SET, Mangler.SET_FIELD + symbol, use);
                        yield null;
                    }
                };
        // A native method's name that is only part of a longer one has no definition to declare.
        if (form != null && (form != Form.NATIVE || index.hasIdentifier(symbol))) {
            add(form, symbol, use.namedUnder(), use.member());
        }
    }

    private void addIfNamed(Form form, String symbol, NativeUse use) {
        if (index.contains(symbol) && !ambiguous.contains(use.symbol())) {
            add(form, symbol, use.namedUnder(), use.member());
        }
    }

    /** A plain name dispatches where it has no body of its own to call. The runtime defines the library's natives. */
    private Form plainForm(ClassInfo namedUnder, MethodInfo method) {
        if (method.isAbstract() || namedUnder.isInterface() && !method.owner().isInterface()) {
            return Form.VIRTUAL_CALL;
        }
        if (!method.isNative() || Routine.isRuntimeNative(method)) {
            return Form.CALL;
        }
        return method.owner() == namedUnder ? Form.NATIVE : reachability.isLive(method) ? Form.CALL : Form.ALIAS;
    }

    /** The native methods that are called, so that a definition in C++ gets the linkage of C. */
    void addLiveNatives(ClassInfo type) {
        for (MethodInfo method : type.methods()) {
            if (method.isNative() && reachability.isLive(method) && plainForm(type, method) == Form.NATIVE) {
                add(Form.NATIVE, Mangler.method(method), type, method);
            }
        }
    }

    /** The cull has assumed the worst of all these. */
    void addOffered(ClassInfo type) {
        if (!reachability.isKept(type)) {
            return;
        }
        String name = Mangler.className(type);
        add(Form.NEW_ARRAY, Mangler.NEW_ARRAY + name, type, null);
        if (reachability.isInitialized(type)) {
            add(Form.STATIC_INITIALIZER, Mangler.STATIC_INITIALIZER + name, type, null);
        }
        for (FieldInfo field : type.fields()) {
            if (Offers.includes(field) && reachability.isKept(field)) {
                String symbol = Mangler.field(field);
                add(Form.GET, (field.isStatic() ? Mangler.GET_STATIC : Mangler.GET_FIELD) + symbol, type, field);
                if (!field.has(Opcodes.ACC_FINAL)) {
                    add(Form.SET, (field.isStatic() ? Mangler.SET_STATIC : Mangler.SET_FIELD) + symbol, type, field);
                }
            }
        }
        for (MethodInfo method : type.methods()) {
            if (Offers.includes(method)) {
                addOffered(type, method);
            }
        }
    }

    private void addOffered(ClassInfo type, MethodInfo method) {
        boolean live = reachability.isLive(method);
        boolean called = reachability.mark(method, Mark.Kind.CALLED) != null;
        if (!live && !called) {
            return;
        }
        String symbol = Mangler.method(method);
        if (live || method.isAbstract()) {
            add(plainForm(type, method), symbol, type, method);
        }
        if (called) {
            boolean sameAsPlain =
                    method.isAbstract() || live && List.of(method).containsAll(reachability.targets(type, method));
            add(sameAsPlain ? Form.ALIAS : Form.VIRTUAL_CALL, Mangler.VIRTUAL + symbol, type, method);
        }
        if (method.isConstructor() && type.isConcrete()) {
            add(Form.NEW, Mangler.NEW + Mangler.className(type), type, null);
            if (method.descriptor().equals("()V")) {
                add(Form.NEW_INSTANCE, Mangler.NEW_INSTANCE + Mangler.className(type), type, method);
            }
        }
    }

    private void add(Form form, String symbol, ClassInfo namedUnder, @Nullable Member member) {
        if (!CText.isIdentifier(symbol)) {
            return;
        }
        Export other = bySymbol.putIfAbsent(symbol, new Export(form, symbol, namedUnder, member));
        // What native text names was found under every class, so only offers can meet here.
        if (other != null
                && (other.member() != member || other.namedUnder() != namedUnder)
                && !index.contains(symbol)) {
            ambiguous.add(symbol);
        }
    }
}
