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
import java.util.HashMap;
import java.util.Map;

/**
 * The functions that native code calls, under ParparVM's names. None trusts the thread state that it is given, which
 * may be another thread's, and each tells the collector of the references that it hands out.
 */
public final class NativeEntries {
    private static final String IGNORED_STATE = "(wn_thread ignored";

    private final World world;
    private final Symbols symbols;
    private final Fragment out = new Fragment();

    /** Names, by definition. */
    private final Map<String, String> borders = new HashMap<>();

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
                out.add(entering('L'));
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

    /** Only passes its arguments on, since an app has thousands of these and a handler is slow to compile. */
    private void method(Export export, Routine routine) {
        MethodInfo method = routine.method();
        boolean checksReceiver = export.form() == Export.Form.VIRTUAL_CALL;
        boolean dispatches = checksReceiver && !method.isPrivate();
        boolean initializes = method.isStatic() && world.initialization().isNeeded(routine.owner());
        String border = border(routine, checksReceiver, dispatches, initializes);
        out.add(CText.type(ValueKind.of(routine.result()))).add(' ').add(export.symbol());
        Accesses.parameters(out, IGNORED_STATE, routine);
        out.add(routine.result() == 'V' ? "" : "return ").add(border).add('(');
        out.add(
                dispatches
                        ? symbols.slot(world.virtualCall(routine, world.type(export.namedUnder())))
                        : symbols.function(routine));
        for (int i = 0; i < routine.parameters().length(); i++) {
            out.add(',').add(Accesses.narrowed(routine.parameters().charAt(i), "a" + i));
        }
        if (initializes) {
            out.add(",&").add(symbols.type(routine.owner()));
        }
        out.add(");}\n");
    }

    /** The name of a function that calls any method of this one's signature. Defines it at its first use. */
    private String border(Routine routine, boolean checksReceiver, boolean dispatches, boolean initializes) {
        String result = CText.type(ValueKind.of(routine.result()));
        String pointer = result + "(*)(wn_thread" + Symbols.parameterTypes(routine) + ")";
        StringBuilder parameters = new StringBuilder(dispatches ? "(long slot" : "(void *function");
        StringBuilder arguments = new StringBuilder("(t");
        for (int i = 0; i < routine.parameters().length(); i++) {
            parameters
                    .append(',')
                    .append(CText.type(ValueKind.of(routine.parameters().charAt(i))))
                    .append(" a" + i);
            arguments.append(",a" + i);
        }
        String call = "((" + pointer + ")" + (dispatches ? "WINNOW_CLASS_OF(a0)->vtable[slot])" : "function)")
                + arguments + ")";
        String definition = parameters + (initializes ? ",struct clazz *type){\n" : "){\n") + entering(routine.result())
                + (initializes ? "winnow_initialize(type);\n" : "")
                // Under ParparVM a direct call takes a null receiver, as long as the method does not use it.
                + (checksReceiver ? "if(!a0)winnow_throw_null_pointer();\n" : "")
                + (routine.result() == 'V' ? "(" : routine.result() == 'L' ? "return winnow_expose(" : "return(") + call
                + ");\n}\n";
        return borders.computeIfAbsent(definition, absent -> {
            String name = "border" + borders.size();
            out.add("static __attribute__((noinline)) " + result + " " + name + definition);
            return name;
        });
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
        out.add(entering(result));
        initialize(type);
    }

    private static String entering(char result) {
        return result == 'V' ? "WINNOW_FROM_NATIVE(t,)\n" : "WINNOW_FROM_NATIVE(t,0)\n";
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
