package dev.winnow.translate.abi;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.c.Accesses;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.Objects;

/**
 * The functions that native text names, under ParparVM's names. None trusts the thread state that it is given, which
 * may be another thread's, and each tells the collector of the references that it hands out.
 */
public final class NativeEntries {
    private static final String IGNORED_STATE = "(wn_thread ignored";

    private final World world;
    private final Symbols symbols;
    private final NativeSurface surface;
    private final Fragment out = new Fragment();

    private NativeEntries(World world, Symbols symbols, NativeSurface surface) {
        this.world = world;
        this.symbols = symbols;
        this.surface = surface;
    }

    public static Fragment write(World world, Symbols symbols, NativeSurface surface) {
        NativeEntries writer = new NativeEntries(world, symbols, surface);
        for (NativeUse use : surface.uses()) {
            writer.write(use);
        }
        return writer.out;
    }

    private void write(NativeUse use) {
        JavaType type = world.type(use.namedUnder());
        switch (use.kind()) {
            case CALL, VIRTUAL_CALL -> method(use, world.routine((MethodInfo) Objects.requireNonNull(use.member())));
            case FIELD, STATIC_FIELD -> field(use, world.field((FieldInfo) Objects.requireNonNull(use.member())));
            case STATIC_INITIALIZER -> {
                open('V', use.symbol(), IGNORED_STATE + "){\n", type);
                out.add("}\n");
            }
            case NEW_ARRAY -> {
                out.add("wn_ref ").add(use.symbol()).add(IGNORED_STATE + ",int length){\n");
                enter('L');
                out.add("return winnow_expose(winnow_new_array(t,&").add(symbols.type(world.arrayOf(type)));
                out.add(",length));\n}\n");
            }
            default -> instance(use, type);
        }
    }

    private void instance(NativeUse use, JavaType type) {
        if (use.kind() == NativeUse.Kind.NEW_INSTANCE && use.member() == null) {
            return;
        }
        open('L', use.symbol(), IGNORED_STATE + "){\n", type);
        out.add("wn_ref object=winnow_new_object(t,&").add(symbols.type(type)).add(");\n");
        if (use.member() instanceof MethodInfo constructor) {
            out.add(symbols.function(world.routine(constructor))).add("(t,object);\n");
        }
        out.add("return winnow_expose(object);\n}\n");
    }

    private void method(NativeUse use, Routine routine) {
        MethodInfo method = routine.method();
        boolean dispatches = use.kind() == NativeUse.Kind.VIRTUAL_CALL
                || method.isAbstract()
                || use.namedUnder().isInterface() && !method.owner().isInterface();
        boolean definedByApplication = method.isNative() && !routine.isRuntimeNative();
        if (!dispatches && definedByApplication && (method.owner() == use.namedUnder() || !routine.isLive())) {
            return;
        }
        char result = routine.result();
        out.add(CText.type(ValueKind.of(result))).add(' ').add(use.symbol());
        Accesses.parameters(out, IGNORED_STATE, routine);
        enter(result);
        if (method.isStatic()) {
            initialize(routine.owner());
        } else {
            // Under ParparVM a direct call takes a null receiver, as long as the method does not use it.
            out.add(dispatches ? "WN_NONNULL(a0);\n" : "");
        }
        out.add(result == 'V' ? "(" : result == 'L' ? "return winnow_expose(" : "return(");
        if (dispatches && !method.isPrivate()) {
            Accesses.dispatch(out, symbols, world.virtualCall(routine, world.type(use.namedUnder())), new Text("a0"));
        } else {
            out.add(symbols.function(routine));
        }
        out.add("(t");
        for (int i = 0; i < routine.parameters().length(); i++) {
            out.add(',').add(Accesses.narrowed(routine.parameters().charAt(i), "a" + i));
        }
        out.add("));\n}\n");
    }

    private void field(NativeUse use, Field field) {
        String type = CText.type(ValueKind.of(field.storage()));
        String symbol = use.symbol();
        if (symbol.startsWith(Mangler.GET_STATIC) && field.isStatic()) {
            open(field.storage(), "(" + symbol + ")", "(void){\n", field.owner());
            load(field);
        } else if (field.isStatic()) {
            open('V', symbol, IGNORED_STATE + "," + type + " value){\n", field.owner());
            store(field);
        } else {
            if (surface.mentions(Mangler.GET_FIELD + symbol)) {
                out.add(type).add(' ').add(Mangler.GET_FIELD).add(symbol).add("(wn_ref object){\n");
                load(field);
            }
            if (surface.mentions(Mangler.SET_FIELD + symbol)) {
                out.add("void ").add(Mangler.SET_FIELD).add(symbol);
                out.add(IGNORED_STATE + "," + type + " value,wn_ref object){\n");
                store(field);
            }
        }
    }

    private void load(Field field) {
        out.add(field.storage() == 'L' ? "return winnow_expose(" : "return(");
        Accesses.load(out, symbols, field, new Text("object"));
        out.add(");\n}\n");
    }

    private void store(Field field) {
        Text value = new Text(Accesses.narrowed(field.storage(), "value"));
        Accesses.store(out, symbols, field, new Text("object"), value, true);
        out.add(";\n}\n");
    }

    /** Opens a function that starts by initializing a class. */
    private void open(char result, String name, String parameters, JavaType type) {
        out.add(CText.type(ValueKind.of(result))).add(' ').add(name).add(parameters);
        enter(result);
        initialize(type);
    }

    private void enter(char result) {
        out.add(result == 'V' ? "WINNOW_FROM_NATIVE(t,)\n" : "WINNOW_FROM_NATIVE(t,0)\n");
    }

    private void initialize(JavaType type) {
        if (world.initialization().isNeeded(type)) {
            Accesses.initialize(out, symbols, type);
            out.add(";\n");
        }
    }

    private final class Text implements Runnable {
        private final String text;

        Text(String text) {
            this.text = text;
        }

        @Override
        public void run() {
            out.add(text);
        }
    }
}
