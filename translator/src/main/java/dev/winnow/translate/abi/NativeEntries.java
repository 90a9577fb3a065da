package dev.winnow.translate.abi;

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

/**
 * The functions that native code calls, under ParparVM's names. None trusts the thread state that it is given, which
 * may be another thread's, and each tells the collector of the references that it hands out.
 */
public final class NativeEntries {
    private static final String IGNORED_STATE = "(wn_thread ignored";

    private final World world;
    private final Symbols symbols;
    private final Fragment out = new Fragment();

    private NativeEntries(World world, Symbols symbols) {
        this.world = world;
        this.symbols = symbols;
    }

    public static Fragment write(World world, Symbols symbols, NativeSurface surface) {
        NativeEntries writer = new NativeEntries(world, symbols);
        for (Export export : surface.exports()) {
            writer.write(export);
        }
        return writer.out;
    }

    private void write(Export export) {
        JavaType type = world.type(export.namedUnder());
        switch (export.form()) {
            case CALL, VIRTUAL_CALL -> method(export, world.routine(export.method()));
            case GET -> getter(export.symbol(), world.field(export.field()));
            case SET -> setter(export.symbol(), world.field(export.field()));
            case NEW, NEW_INSTANCE -> instance(export, type);
            case STATIC_INITIALIZER -> {
                open('V', export.symbol(), IGNORED_STATE + "){\n", type);
                out.add("}\n");
            }
            case NEW_ARRAY -> {
                out.add("wn_ref ").add(export.symbol()).add(IGNORED_STATE + ",int length){\n");
                enter('L');
                out.add("return winnow_expose(winnow_new_array(t,&").add(symbols.type(world.arrayOf(type)));
                out.add(",length));\n}\n");
            }
            case NATIVE, ALIAS, STORAGE -> {}
        }
    }

    private void instance(Export export, JavaType type) {
        open('L', export.symbol(), IGNORED_STATE + "){\n", type);
        out.add("wn_ref object=winnow_new_object(t,&").add(symbols.type(type)).add(");\n");
        if (export.member() instanceof MethodInfo constructor) {
            out.add(symbols.function(world.routine(constructor))).add("(t,object);\n");
        }
        out.add("return winnow_expose(object);\n}\n");
    }

    private void method(Export export, Routine routine) {
        MethodInfo method = routine.method();
        boolean dispatches = export.form() == Export.Form.VIRTUAL_CALL;
        char result = routine.result();
        out.add(CText.type(ValueKind.of(result))).add(' ').add(export.symbol());
        Accesses.parameters(out, IGNORED_STATE, routine);
        enter(result);
        if (method.isStatic()) {
            initialize(routine.owner());
        } else {
            // Under ParparVM a direct call takes a null receiver, as long as the method does not use it.
            out.add(dispatches ? "if(!a0)winnow_throw_null_pointer();\n" : "");
        }
        out.add(result == 'V' ? "(" : result == 'L' ? "return winnow_expose(" : "return(");
        if (dispatches && !method.isPrivate()) {
            Accesses.dispatch(
                    out, symbols, world.virtualCall(routine, world.type(export.namedUnder())), new Text("a0"));
        } else {
            out.add(symbols.function(routine));
        }
        out.add("(t");
        for (int i = 0; i < routine.parameters().length(); i++) {
            out.add(',').add(Accesses.narrowed(routine.parameters().charAt(i), "a" + i));
        }
        out.add("));\n}\n");
    }

    private void getter(String symbol, Field field) {
        if (field.isStatic()) {
            // A prefix header can have made a macro of the name.
            open(field.storage(), "(" + symbol + ")", "(void){\n", field.owner());
        } else {
            out.add(CText.type(ValueKind.of(field.storage())))
                    .add(' ')
                    .add(symbol)
                    .add("(wn_ref object){\n");
        }
        out.add(field.storage() == 'L' ? "return winnow_expose(" : "return(");
        Accesses.load(out, symbols, field, new Text("object"));
        out.add(");\n}\n");
    }

    private void setter(String symbol, Field field) {
        String parameters = IGNORED_STATE + "," + CText.type(ValueKind.of(field.storage())) + " value";
        if (field.isStatic()) {
            open('V', symbol, parameters + "){\n", field.owner());
        } else {
            out.add("void ").add(symbol).add(parameters).add(",wn_ref object){\n");
        }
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
