package dev.winnow.translate.program;

import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.roots.MainRoot;
import dev.winnow.cull.work.Parallel;
import dev.winnow.translate.abi.EntryPoints;
import dev.winnow.translate.abi.Headers;
import dev.winnow.translate.abi.NativeSurface;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.StaticData;
import dev.winnow.translate.c.Symbol;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts a program's definitions into files. Whatever depends on the whole program, such as class ids and slots, is in
 * the data files alone, so a change to one method leaves the files of other code as they were.
 */
public final class Assembly {
    private static final String PREFIX = "winnow_java_";
    private static final int CLASSES_PER_FILE = 256;
    private static final int LITERALS_PER_FILE = 768;

    private final World world;
    private final Symbols symbols;
    private final String ending;
    private final Needs needs;
    private final List<String> names = new ArrayList<>();
    private final List<Supplier<byte[]>> contents = new ArrayList<>();

    public Assembly(World world, Symbols symbols, Functions functions, String ending) {
        this.world = world;
        this.symbols = symbols;
        this.ending = ending;
        needs = new Needs(world, symbols, functions);
    }

    /** Every generated file by its name. */
    public Map<String, byte[]> files(NativeSurface surface, @Nullable MainRoot main) {
        Headers headers = new Headers(world, surface);
        Startup startup = new Startup(world, symbols, main);
        Fragment launch = startup.functions();
        Fragment entryPoints = EntryPoints.write(world, symbols, surface);
        needs.add(launch);
        needs.add(entryPoints);
        addRoots(surface, headers);
        needs.close();

        ClassNumbers numbers = new ClassNumbers(world, needs.types);
        plan("slots", List.of(Startup.slotNumbers(needs.slots.assign()), startup.classList(needs)));
        plan("main", List.of(launch, startup.description(needs)));
        plan("entries", List.of(entryPoints));
        if (startup.listsLiterals()) {
            plan("interned", List.of(startup.literalList(needs)));
        }
        planCode();
        planClassTables(numbers, surface);
        planData();

        Map<String, byte[]> files = new ConcurrentHashMap<>(headers.index(numbers.ids()));
        Parallel.forEach(names.size() + 1, new IntConsumer() {
            @Override
            public void accept(int index) {
                if (index == 0) {
                    files.putAll(headers.classHeaders());
                } else {
                    files.put(names.get(index - 1), contents.get(index - 1).get());
                }
            }
        });
        return files;
    }

    /** The native methods that the files refer to. */
    public List<MethodInfo> calledNatives() {
        return needs.natives;
    }

    private void addRoots(NativeSurface surface, Headers headers) {
        List<JavaType> types = new ArrayList<>(world.classes());
        types.addAll(List.of(world.object(), world.string(), world.classClass()));
        types.addAll(headers.namedTypes());
        for (char primitive : "ZBCSIJFD".toCharArray()) {
            types.add(world.arrayOf(primitive));
        }
        for (JavaType type : types) {
            needs.add(symbols.type(type));
        }
        for (FieldInfo field : surface.statics()) {
            needs.add(symbols.field(world.field(field)));
        }
    }

    private void plan(String name, List<Fragment> fragments) {
        plan(name, new Supplier<>() {
            @Override
            public byte[] get() {
                return Fragment.sourceFile(fragments);
            }
        });
    }

    private void plan(String name, Supplier<byte[]> content) {
        names.add(PREFIX + name + ending);
        contents.add(content);
    }

    private void planCode() {
        ClassCode code = new ClassCode(world, symbols, needs);
        List<JavaType> classes = new ArrayList<>();
        Map<JavaType, List<Fragment>> fragments = new HashMap<>();
        Map<JavaType, Integer> sizes = new HashMap<>();
        for (JavaType type : needs.types) {
            List<Fragment> own = type.isArray() ? List.of() : code.of(type);
            if (!own.isEmpty()) {
                classes.add(type);
                fragments.put(type, own);
                sizes.put(type, own.size());
            }
        }
        for (Map.Entry<String, List<JavaType>> file :
                Grouping.of(classes, sizes).entrySet()) {
            List<Fragment> together = new ArrayList<>();
            for (JavaType type : file.getValue()) {
                together.addAll(fragments.getOrDefault(type, List.of()));
            }
            plan("code_" + file.getKey(), together);
        }
    }

    private void planClassTables(ClassNumbers numbers, NativeSurface surface) {
        Map<Integer, List<JavaType>> files = new TreeMap<>();
        for (JavaType type : needs.types) {
            bucket(files, type.name(), needs.types.size() / CLASSES_PER_FILE).add(type);
        }
        for (Map.Entry<Integer, List<JavaType>> file : files.entrySet()) {
            plan("classes_" + file.getKey(), new Supplier<>() {
                @Override
                public byte[] get() {
                    return new ClassTable(world, symbols, numbers, needs, surface).write(file.getValue());
                }
            });
        }
    }

    private void planData() {
        Map<Integer, List<Fragment>> files = new TreeMap<>();
        int roughCount = needs.literals.size() / LITERALS_PER_FILE;
        for (Symbol literal : needs.literals.values()) {
            bucket(files, literal.name(), roughCount).add(StaticData.literal(literal));
        }
        for (Map.Entry<String, Fragment> image : needs.images.entrySet()) {
            bucket(files, image.getKey(), roughCount).add(image.getValue());
        }
        for (Map.Entry<Integer, List<Fragment>> file : files.entrySet()) {
            plan("data_" + file.getKey(), file.getValue());
        }
    }

    /** The number of buckets is a power of two, so that it changes only when the program doubles. */
    private static <T> List<T> bucket(Map<Integer, List<T>> buckets, String key, int roughCount) {
        int index = (int) CText.hash(0, key) & Integer.highestOneBit(roughCount * 2 + 1) - 1;
        List<T> bucket = buckets.get(index);
        if (bucket == null) {
            bucket = new ArrayList<>();
            buckets.put(index, bucket);
        }
        return bucket;
    }
}
