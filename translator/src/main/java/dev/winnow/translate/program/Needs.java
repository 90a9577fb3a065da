package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.c.CFunction;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.StaticData;
import dev.winnow.translate.c.Symbol;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.describe.Descriptions;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StaticImage;
import dev.winnow.translate.world.VirtualTargets;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the C program refers to, starting from its roots. That is less than what is live: a method that is inlined
 * everywhere needs no function, and a call that is always direct needs no slot.
 */
final class Needs {
    private final World world;
    private final Symbols symbols;
    private final Functions functions;
    private final Descriptions describer;
    private final boolean showsNests;
    private final Set<Symbol> seen = new HashSet<>(1 << 16);
    private final List<Symbol> unscanned = new ArrayList<>();
    private final Map<JavaType, Map<Integer, Routine>> routines = new HashMap<>();

    final Map<Routine, CFunction> definitions = new HashMap<>(32768);
    final Map<JavaType, Fragment> fieldTables = new HashMap<>();
    final Map<JavaType, Descriptions.Described> descriptions = new TreeMap<>();
    final Map<JavaType, JavaType> nestHosts = new HashMap<>();
    final Set<JavaType> types = new TreeSet<>();
    final Set<Field> statics = new HashSet<>();
    final Map<String, Symbol> literals = new TreeMap<>();
    final Map<String, Fragment> images = new TreeMap<>();
    final List<MethodInfo> natives = new ArrayList<>();
    final Slots slots = new Slots();

    Needs(World world, Symbols symbols, Functions functions) {
        this.world = world;
        this.symbols = symbols;
        this.functions = functions;
        describer = new Descriptions(world, symbols);
        showsNests = world.liveMethod(World.CLASS, "getNestHost0") != null;
    }

    void add(Symbol symbol) {
        if (seen.add(symbol)) {
            unscanned.add(symbol);
        }
    }

    void add(Fragment fragment) {
        for (Symbol used : fragment.symbols()) {
            add(used);
        }
    }

    /** The routines of a class that have functions, in the order of their declarations. */
    List<Routine> routinesOf(JavaType type) {
        return List.copyOf(routines.getOrDefault(type, Map.of()).values());
    }

    CFunction functionOf(Routine routine) {
        return Objects.requireNonNull(definitions.get(routine));
    }

    /** Adds all that the symbols so far need in turn. */
    void close() {
        while (!unscanned.isEmpty()) {
            Symbol symbol = unscanned.remove(unscanned.size() - 1);
            Object subject = symbol.subject();
            if (subject instanceof Routine routine) {
                scan(routine);
            } else if (subject instanceof JavaType type) {
                scan(type);
            } else if (subject instanceof VirtualTargets call) {
                scan(call, symbol);
            } else if (subject instanceof Field field) {
                scan(field);
            } else if (subject instanceof StaticImage image) {
                Fragment data = StaticData.image(symbols, image);
                images.put(symbol.name(), data);
                add(data);
            } else if (literals.put(symbol.name(), symbol) != null) {
                throw new IllegalStateException("two string literals have the hash " + symbol.name());
            }
        }
    }

    private void scan(Routine routine) {
        if (routine.isLive() && routine.method().isNative()) {
            natives.add(routine.method());
            if (routine == world.liveMethod(World.VM, "placeOf")) {
                addFieldTables();
            }
        }
        if (!routine.isRuntimeNative()) {
            CFunction function = functions.of(routine);
            definitions.put(routine, function);
            routines.computeIfAbsent(routine.owner(), owner -> new TreeMap<>())
                    .put(routine.method().index(), routine);
            add(function.text());
            add(symbols.type(routine.owner()));
        }
    }

    private void addFieldTables() {
        for (JavaType type : world.classes()) {
            List<Field> fields = world.fieldsByName(type);
            if (!fields.isEmpty()) {
                Fragment table = FieldTable.write(world, symbols, type, fields);
                fieldTables.put(type, table);
                add(table);
            }
        }
    }

    private void scan(JavaType type) {
        types.add(type);
        JavaType component = type.component();
        if (component != null) {
            add(symbols.type(component));
        } else if (!type.isArray()) {
            for (ClassInfo supertype : type.info().directSupertypes()) {
                add(symbols.type(world.type(supertype)));
            }
            for (Routine hook : Hooks.of(world, type).all()) {
                add(symbols.function(hook));
            }
            describe(type);
        }
    }

    private void describe(JavaType type) {
        Descriptions.Described description = describer.of(type);
        if (description != null) {
            descriptions.put(type, description);
            add(description.text());
            description.named().forEach(named -> add(symbols.type(named)));
        }
        JavaType host = showsNests ? world.type(world.access().nestHost(type.info())) : type;
        if (host != type) {
            nestHosts.put(type, host);
            add(symbols.type(host));
        }
    }

    private void scan(VirtualTargets call, Symbol slot) {
        for (Routine selected : slots.add(call, slot)) {
            add(symbols.function(selected));
        }
    }

    private void scan(Field field) {
        if (field.isStatic()) {
            statics.add(field);
            add(symbols.type(field.owner()));
            Fragment value = new Fragment();
            StaticData.value(
                    value, symbols, ValueKind.of(field.storage()), world.start().valueOf(field));
            add(value);
        }
    }
}
