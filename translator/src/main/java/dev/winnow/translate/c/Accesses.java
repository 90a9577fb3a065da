package dev.winnow.translate.c;

import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;

/** The pieces of C that both methods and the entry points for native code are made of. */
public final class Accesses {
    private Accesses() {}

    /** Writes the head of a function for the routine, whose parameters are {@code t, a0, a1} and so on. */
    public static void openFunction(Fragment out, Routine routine, Symbol symbol) {
        out.add("WINNOW_METHOD ")
                .add(CText.type(ValueKind.of(routine.result())))
                .add(' ')
                .add(symbol);
        parameters(out, "(wn_thread t", routine);
    }

    /** Writes the text up to the first parameter, then the routine's parameters and the opening brace. */
    public static void parameters(Fragment out, String opening, Routine routine) {
        out.add(opening);
        for (int i = 0; i < routine.parameters().length(); i++) {
            out.add(',')
                    .add(CText.type(ValueKind.of(routine.parameters().charAt(i))))
                    .add(" a")
                    .add(i);
        }
        out.add("){\n");
    }

    /** Ends a function with the routine's parameters by passing them all to the symbol, with an ending added. */
    public static void forward(Fragment out, Routine routine, Symbol symbol, String ending) {
        out.add(routine.result() == 'V' ? "" : "return ")
                .add(symbol)
                .add(ending)
                .add("(t");
        for (int i = 0; i < routine.parameters().length(); i++) {
            out.add(",a").add(i);
        }
        out.add(");\n}\n");
    }

    /** Writes the function that a virtual call finds in the table of the named receiver. */
    public static void dispatch(Fragment out, Symbols symbols, VirtualTargets call, Runnable receiver) {
        out.add("WN_VIRTUAL(").add(symbols.slot(call)).add(',');
        receiver.run();
        out.add(',').add(CText.type(ValueKind.of(call.resolved().result())));
        out.add(Symbols.parameterTypes(call.resolved())).add(')');
    }

    /** Writes a read of the field. The object is written only for an instance field. */
    public static void load(Fragment out, Symbols symbols, Field field, Runnable object) {
        if (field.isVolatile()) {
            out.add("WN_LOAD_VOLATILE(").add(symbols.storageType(field)).add(',');
            slot(out, symbols, field, object);
            out.add(')');
        } else {
            slot(out, symbols, field, object);
        }
    }

    /** @param inHeap whether the value can be an object in the heap, which the collector then has to hear of */
    public static void store(
            Fragment out, Symbols symbols, Field field, Runnable object, Runnable value, boolean inHeap) {
        boolean barrier = inHeap && field.storage() == 'L' && !field.isStatic();
        if (field.isVolatile()) {
            out.add(barrier ? "winnow_store_volatile(&" : "WN_STORE_VOLATILE(" + symbols.storageType(field) + ",");
            slot(out, symbols, field, object);
        } else if (barrier) {
            out.add("WN_SET(").add(symbols.field(field)).add(',');
            object.run();
        } else {
            slot(out, symbols, field, object);
            out.add('=');
            value.run();
            return;
        }
        out.add(',');
        value.run();
        out.add(')');
    }

    private static void slot(Fragment out, Symbols symbols, Field field, Runnable object) {
        if (field.isStatic()) {
            out.add(symbols.field(field)).add(symbols.isShared(field) ? "" : ".value");
        } else {
            out.add("WN_GET(").add(symbols.field(field)).add(',');
            object.run();
            out.add(')');
        }
    }

    public static void initialize(Fragment out, Symbols symbols, JavaType type) {
        out.add("winnow_initialize(&").add(symbols.type(type)).add(')');
    }

    /** In a function that has no site but its entry. */
    public static void fail(Fragment out, LinkageFailure failure) {
        fail(out, failure, TraceSite.ENTRY);
    }

    static void fail(Fragment out, LinkageFailure failure, int site) {
        out.add("WN_FAIL(WINNOW_").add(failure.cause().name()).add(',');
        out.add(CText.quoted(failure.message())).add(',').add(site).add(')');
    }

    /** A value from native code, which passes every small integer as an int, as one of the given type. */
    public static String narrowed(char type, String value) {
        if (type == 'Z') {
            return value + "!=0";
        }
        return type == 'B' || type == 'C' || type == 'S' ? "(" + CText.storageType(type) + ")" + value : value;
    }
}
