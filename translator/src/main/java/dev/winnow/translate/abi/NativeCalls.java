package dev.winnow.translate.abi;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.c.Accesses;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.LinkageFailure.Cause;
import dev.winnow.translate.world.Routine;
import org.objectweb.asm.Opcodes;

/** The functions through which Java code calls an application's native methods. */
public final class NativeCalls {
    /** It runs the iOS event loop and never returns. */
    private static final String EVENT_LOOP = "com_codename1_impl_ios_IOSNative_initVM__";

    private final Symbols symbols;
    private final NativeSurface surface;
    private final boolean linksArchives;

    /** @param linksArchives whether a native method may be defined somewhere that was not scanned */
    public NativeCalls(Symbols symbols, NativeSurface surface, boolean linksArchives) {
        this.symbols = symbols;
        this.surface = surface;
        this.linksArchives = linksArchives;
    }

    public Fragment write(Routine routine) {
        MethodInfo method = routine.method();
        String name = Mangler.method(method);
        Fragment out = new Fragment();
        if (!CText.isIdentifier(name)) {
            Accesses.openFunction(out, routine, symbols.function(routine));
            return unsatisfied(out, routine);
        }
        out.add(Symbols.prototype(name, routine)).add(";\n");
        if (!linksArchives && !surface.mentions(name)) {
            // Any real definition takes the place of this one. Two methods in one file can have the same name.
            out.add("#ifndef WN_WEAK_").add(name).add("\n#define WN_WEAK_").add(name);
            out.add("\n__attribute__((weak)) ")
                    .add(CText.type(ValueKind.of(routine.result())))
                    .add(' ')
                    .add(name);
            Accesses.parameters(out, "(wn_thread t", routine);
            unsatisfied(out, routine).add("#endif\n");
        }
        Accesses.openFunction(out, routine, symbols.function(routine));
        out.add("WINNOW_CHECK_STACK(t);\n");
        boolean locks = method.has(Opcodes.ACC_SYNCHRONIZED);
        if (locks) {
            out.add("struct winnow_hold hold;\nwinnow_hold(t,&hold,");
            (method.isStatic() ? out.add("(wn_ref)&").add(symbols.type(routine.owner())) : out.add("a0")).add(");\n");
        }
        if (name.equals(EVENT_LOOP)) {
            out.add("winnow_abandon_handlers(t);\n");
        }
        char result = routine.result();
        out.add(result == 'V' ? "" : CText.type(ValueKind.of(result)) + " result=")
                .add(name)
                .add("(t");
        for (int i = 0; i < routine.parameters().length(); i++) {
            out.add(routine.parameters().charAt(i) == 'L' ? ",winnow_expose(a" + i + ")" : ",a" + i);
        }
        out.add(");\nwinnow_resume_thread();\n").add(locks ? "winnow_release(t);\n" : "");
        return out.add(result == 'V' ? "}\n" : "return " + Accesses.narrowed(result, "result") + ";\n}\n");
    }

    private static Fragment unsatisfied(Fragment out, Routine routine) {
        Accesses.fail(out, new LinkageFailure(Cause.UNSATISFIED_LINK, routine.toString()));
        return out.add(";\n}\n");
    }
}
