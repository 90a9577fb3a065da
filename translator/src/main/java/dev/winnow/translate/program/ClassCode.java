package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.translate.c.Accesses;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.LargeFunctions;
import dev.winnow.translate.c.StaticData;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.program.CodeFiles.Definition;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.Initialization;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.List;

/** What one class puts in the source files: its static fields, its functions, and their list for stack traces. */
final class ClassCode {
    static final char INITIALIZER = 'i';
    static final char TRACE = 't';

    private final World world;
    private final Symbols symbols;
    private final Needs needs;

    ClassCode(World world, Symbols symbols, Needs needs) {
        this.world = world;
        this.symbols = symbols;
        this.needs = needs;
    }

    List<Definition> of(JavaType type) {
        List<Definition> definitions = new ArrayList<>();
        List<Routine> routines = needs.routinesOf(type);
        for (Routine routine : routines) {
            definitions.add(new Definition(
                    type, routine.method().name(), needs.functionOf(routine).text()));
        }
        Fragment data = new Fragment();
        for (FieldInfo info : type.info().fields()) {
            if (info.isStatic() && needs.statics.contains(world.field(info))) {
                writeStatic(data, world.field(info));
            }
        }
        writeInitializer(data, type);
        writeTrace(data, type, routines);
        if (data.length() > 0) {
            definitions.add(new Definition(type, "", data));
        }
        Fragment fields = needs.fieldTables.get(type);
        if (fields != null) {
            definitions.add(new Definition(type, "", fields));
        }
        return definitions;
    }

    private void writeStatic(Fragment out, Field field) {
        boolean shared = symbols.isShared(field);
        out.add(
                shared
                        ? symbols.storageType(field)
                        : "struct " + symbols.field(field).name());
        out.add(' ').add(symbols.field(field)).add(shared ? "=" : "={");
        StaticData.value(
                out, symbols, ValueKind.of(field.storage()), world.start().valueOf(field));
        out.add(shared ? ";\n" : "};\n");
    }

    /** For a class, all that follows its superclass's initialization; for an interface, its part in that. */
    private void writeInitializer(Fragment out, JavaType type) {
        Initialization initialization = world.initialization();
        if (type.isInterface()
                ? !initialization.isSetOffThrough(type.info())
                : !initialization.hasInterfacesBefore(type)) {
            return;
        }
        out.add("void ").add(Symbols.name(INITIALIZER, type)).add("(wn_thread t){\n");
        List<ClassInfo> direct = type.info().interfaces();
        if (!direct.isEmpty() && initialization.isSetOffThrough(direct.get(0))) {
            String first = Symbols.name(INITIALIZER, world.type(direct.get(0)));
            out.add("void ").add(first).add("(wn_thread);\n").add(first).add("(t);\n");
        }
        for (JavaType superinterface : initialization.interfacesAfterFirst(type)) {
            Accesses.initialize(out, symbols, superinterface);
            out.add(";\n");
        }
        Routine own = type.isInterface() ? null : initialization.initializer(type.info());
        if (own != null) {
            out.add(symbols.function(own)).add("(t);\n");
        }
        out.add("}\n");
    }

    private void writeTrace(Fragment out, JavaType type, List<Routine> routines) {
        if (routines.isEmpty()) {
            return;
        }
        for (Routine routine : routines) {
            if (needs.functionOf(routine).hasBodyApart()) {
                out.add(Symbols.prototype(symbols.function(routine).name() + LargeFunctions.BODY, routine))
                        .add(";\n");
            }
        }
        out.add("WN_FUNCTIONS(").add(Symbols.name(TRACE, type));
        for (Routine routine : routines) {
            out.add(",\n(void*)").add(symbols.function(routine));
            if (needs.functionOf(routine).hasBodyApart()) {
                out.add(",(void*)").add(symbols.function(routine)).add(LargeFunctions.BODY);
            }
        }
        out.add(")\n");
    }
}
