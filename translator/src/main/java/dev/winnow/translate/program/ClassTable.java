package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.translate.abi.NativeSurface;
import dev.winnow.translate.c.Accesses;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.StaticData;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.describe.Descriptions;
import dev.winnow.translate.program.Slots.Selector;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The class objects in one file, as static data. */
final class ClassTable {
    private final World world;
    private final Symbols symbols;
    private final ClassNumbers numbers;
    private final Needs needs;
    private final NativeSurface surface;
    private final Fragment declarations = new Fragment();
    private final Fragment out = new Fragment();
    private final Map<BitSet, Integer> rows = new HashMap<>();
    private final Set<String> failing = new HashSet<>();
    private final Set<String> listed = new LinkedHashSet<>();

    ClassTable(World world, Symbols symbols, ClassNumbers numbers, Needs needs, NativeSurface surface) {
        this.world = world;
        this.symbols = symbols;
        this.numbers = numbers;
        this.needs = needs;
        this.surface = surface;
    }

    byte[] write(List<JavaType> types) {
        for (JavaType type : types) {
            out.add("WN_CLASS(").add(symbols.type(type));
            out.add(",r").add(row(numbers.interfacesOf(type))).add(',').add(CText.quoted(type.toString()));
            if (!type.isObject() && !type.isInterface()) {
                out.add(",.superclass=&").add(symbols.type(numbers.superclass(type)));
            }
            if (type.isArray()) {
                writeArray(type);
            } else {
                writeClass(type);
            }
            writeDispatchTable(type.isArray() ? world.object() : type);
            out.add(")\n");
        }
        if (!listed.isEmpty()) {
            declarations.add("wn_listed ").add(String.join(",\n", listed)).add(";\n");
        }
        return Fragment.sourceFile(List.of(declarations, out));
    }

    private int row(BitSet interfaces) {
        Integer known = rows.putIfAbsent(interfaces, rows.size());
        if (known != null) {
            return known;
        }
        declarations.add("static const unsigned char r").add(rows.size() - 1);
        declarations.add('[').add(numbers.interfaceBytes()).add("]={");
        byte[] bytes = interfaces.toByteArray();
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] != 0) {
                declarations.add('[').add(i).add("]=").add(bytes[i] & 0xFF).add(',');
            }
        }
        declarations.add(bytes.length == 0 ? "0};\n" : "};\n");
        return rows.size() - 1;
    }

    private void writeArray(JavaType type) {
        JavaType component = type.component();
        char element = component == null ? type.name().charAt(1) : 'L';
        out.add(",.flags=").add(ClassFlags.ofArray(type)).add(",.isArray=").add(type.dimensions());
        out.add(",.size=").add(Field.sizeOf(element)).add(",.component=&");
        if (component == null) {
            out.add(StaticData.primitiveClass(element));
        } else {
            out.add(symbols.type(component));
        }
    }

    private void writeClass(JavaType type) {
        if (type.isInterface()) {
            writeNumber(".interfaceByte", numbers.interfaceIndex(type) / Byte.SIZE);
            writeNumber(".interfaceMask", 1 << numbers.interfaceIndex(type) % Byte.SIZE);
        }
        writeNumber(".flags", ClassFlags.of(type.info()) | ClassFlags.forReflection(world, type));
        writeNumber(".simpleNameDollars", ClassFlags.dollarsInSimpleName(type.info()));
        if (world.reachability().isInstantiated(type.info())) {
            writeLayout(type.info());
        }
        if (world.initialization().isNeeded(type)) {
            out.add(",.state=WINNOW_UNINITIALIZED");
        }
        Hooks hooks = Hooks.of(world, type);
        if (world.initialization().hasInterfacesBefore(type)) {
            writeHook(".initializer", Symbols.name(ClassCode.INITIALIZER, type));
        } else {
            writeHook(".initializer", hooks.initializer());
        }
        writeHook(".constructor", hooks.constructor());
        writeHook(".finalizer", hooks.finalizer());
        writeHook(".enumValues", hooks.enumValues());
        if (needs.fieldTables.containsKey(type)) {
            String name = Symbols.name(FieldTable.ROLE, type);
            declarations.add("extern const struct winnow_field ").add(name).add("[];\n");
            out.add(",.fields=").add(name);
        }
        if (needs.descriptions.containsKey(type)) {
            String name = Descriptions.nameOf(type);
            declarations
                    .add("extern const struct winnow_description ")
                    .add(name)
                    .add(";\n");
            out.add(",.description=&").add(name);
        }
        JavaType host = needs.nestHosts.get(type);
        if (host != null) {
            out.add(",.nestHost=&").add(symbols.type(host));
        }
        if (!needs.routinesOf(type).isEmpty()) {
            String name = Symbols.name(ClassCode.TRACE, type);
            declarations.add("extern const winnow_function ").add(name).add("[];\n");
            out.add(",.functions=").add(name);
        }
    }

    private void writeLayout(ClassInfo type) {
        writeNumber(".size", world.layout(type).size());
        String opening = ",WN_REFERENCES(";
        boolean any = false;
        boolean open = false;
        for (Field field : world.layout(type).instanceFields()) {
            if (field.storage() == 'L' && !field.isWeak()) {
                out.add(any ? "," : opening).add(field.offset());
                any = true;
                open |= surface.isOpen(field.info());
            }
        }
        out.add(any ? ")" : "").add(open ? ",.isOpen=1" : "");
    }

    private void writeNumber(String member, int value) {
        if (value != 0) {
            out.add(',').add(member).add('=').add(value);
        }
    }

    private void writeHook(String member, @Nullable Routine routine) {
        if (routine != null) {
            writeHook(member, symbols.function(routine).name());
        }
    }

    private void writeHook(String member, String function) {
        listed.add(function);
        out.add(',').add(member).add("=(void*)").add(function);
    }

    private void writeDispatchTable(JavaType type) {
        List<@Nullable Selector> entries = needs.slots.entries(type);
        for (int i = 0; i < entries.size(); i++) {
            out.add(i == 0 ? ",.vtable={" : ",");
            Selector selector = entries.get(i);
            Routine selected = selector == null ? null : selector.selected.get(type);
            if (selector == null) {
                out.add('0');
            } else if (selected == null) {
                out.add(failingFunction(selector, selector.call.failure(type)));
            } else if (selected.isRuntimeNative()) {
                // Code in the same file may declare these with their real types.
                out.add("(winnow_function)").add(symbols.function(selected));
            } else {
                listed.add(symbols.function(selected).name());
                out.add(symbols.function(selected).name());
            }
        }
        out.add(entries.isEmpty() ? "" : "}");
    }

    private String failingFunction(Selector selector, LinkageFailure.Cause cause) {
        String name = selector.name + "_" + cause.ordinal();
        if (failing.add(name)) {
            String problem =
                    switch (cause) {
                        case ILLEGAL_ACCESS -> "the receiver's class has no public implementation of ";
                        case INCOMPATIBLE_CLASS_CHANGE -> "Conflicting default methods for ";
                        default -> "the receiver's class does not implement ";
                    };
            declarations.add("static void ").add(name).add("(void){");
            Accesses.fail(declarations, new LinkageFailure(cause, problem + selector.call.resolved()));
            declarations.add(";}\n");
        }
        return name;
    }
}
