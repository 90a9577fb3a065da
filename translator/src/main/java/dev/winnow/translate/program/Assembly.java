package dev.winnow.translate.program;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.roots.MainRoot;
import dev.winnow.cull.work.Parallel;
import dev.winnow.translate.abi.Headers;
import dev.winnow.translate.abi.NativeEntries;
import dev.winnow.translate.abi.NativeSurface;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.StaticData;
import dev.winnow.translate.c.Symbol;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.describe.Descriptions;
import dev.winnow.translate.program.CodeFiles.Definition;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts a program's definitions into files. Whatever depends on the whole program, such as class ids and slots, is in
 * the data files alone, so a change to one method leaves the files of other code as they were.
 */
public final class Assembly {
    private static final String PREFIX = "winnow_java_";
    private static final int CLASSES_PER_FILE = 128;
    private static final int CLASSES_PER_SITE_TABLE = 64;
    private static final int SITE_TABLES_PER_PACKAGE = 4;
    private static final int LITERALS_PER_FILE = 128;
    private static final int DESCRIPTIONS_PER_FILE = 256;
    private static final int IMAGES_PER_FILE = 32;

    private final World world;
    private final Symbols symbols;
    private final EmbeddedFiles embedded;
    private final String ending;
    private final Needs needs;
    private final List<String> names = new ArrayList<>();
    private final List<Supplier<byte[]>> contents = new ArrayList<>();

    public Assembly(World world, Symbols symbols, Functions functions, EmbeddedFiles embedded, String ending) {
        this.world = world;
        this.symbols = symbols;
        this.embedded = embedded;
        this.ending = ending;
        needs = new Needs(world, symbols, functions);
    }

    /**
     * Every generated file by its name.
     *
     * @param mainApart whether C's {@code main} stands alone in a file with the main class's name, where a watch app's
     *     build looks for it to rename it
     */
    public Map<String, byte[]> files(
            NativeSurface surface, Headers headers, @Nullable MainRoot main, boolean mainApart) {
        Startup startup = new Startup(world, symbols, main);
        Fragment launch = startup.functions();
        Fragment entryPoints = NativeEntries.write(world, symbols, surface);
        needs.add(launch);
        needs.add(entryPoints);
        addRoots(surface, headers);
        needs.close();
        planEmbeddedFiles();

        ClassNumbers numbers = new ClassNumbers(world, needs.types);
        plan("slots", List.of(Startup.slotNumbers(needs.slots.assign()), startup.classList(needs, numbers)));
        plan("entries", List.of(entryPoints));
        List<Definition> definitions = definitions();
        CodeFiles.of(definitions).forEach((name, fragments) -> plan("code_" + name, fragments));
        planClassTables(numbers, surface);
        planDescriptions();
        List<String> literalLists = planData(definitions, startup.listsLiterals());
        Fragment description = startup.description(
                needs, numbers, literalLists, planSiteTables(), surface.opensArrays(), embedded.count());
        plan(
                "main",
                main == null || mainApart
                        ? List.of(launch, description)
                        : List.of(launch, description, Startup.mainFunction()));

        Map<String, byte[]> files = new ConcurrentHashMap<>(headers.index(numbers.ids()));
        if (main != null && mainApart) {
            files.put(
                    Mangler.className(main.mainClass()) + ending, Fragment.sourceFile(List.of(Startup.mainFunction())));
        }
        Parallel.forEach(names.size() + 1, index -> {
            if (index == 0) {
                files.putAll(headers.classHeaders());
            } else {
                files.put(names.get(index - 1), contents.get(index - 1).get());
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
        types.forEach(type -> needs.add(symbols.type(type)));
        surface.statics().forEach(field -> needs.add(symbols.field(world.field(field))));
    }

    private void planEmbeddedFiles() {
        Fragment table = embedded.collect(needs, symbols);
        needs.add(table);
        needs.close();
        List<Fragment> contents = embedded.contents();
        for (int i = 0; i < contents.size(); i++) {
            plan("embedded_" + i, i == 0 ? List.of(table, contents.get(i)) : List.of(contents.get(i)));
        }
    }

    private void plan(String name, List<Fragment> fragments) {
        plan(name, () -> Fragment.sourceFile(fragments));
    }

    private void plan(String name, Supplier<byte[]> content) {
        names.add(PREFIX + name + ending);
        contents.add(content);
    }

    private List<Definition> definitions() {
        ClassCode code = new ClassCode(world, symbols, needs);
        List<Definition> definitions = new ArrayList<>();
        for (JavaType type : needs.types) {
            definitions.addAll(type.isArray() ? List.of() : code.of(type));
        }
        return definitions;
    }

    private void planClassTables(ClassNumbers numbers, NativeSurface surface) {
        Map<Integer, List<JavaType>> files = new TreeMap<>();
        for (JavaType type : needs.types) {
            bucket(files, rootOf(type, numbers).name(), needs.types.size() / CLASSES_PER_FILE)
                    .add(type);
        }
        for (Map.Entry<Integer, List<JavaType>> file : files.entrySet()) {
            plan("classes_" + file.getKey(), () -> new ClassTable(world, symbols, numbers, needs, surface)
                    .write(file.getValue()));
        }
    }

    private void planDescriptions() {
        Map<Integer, List<Descriptions.Described>> files = new TreeMap<>();
        int roughCount = needs.descriptions.size() / DESCRIPTIONS_PER_FILE;
        needs.descriptions.forEach(
                (type, described) -> bucket(files, type.name(), roughCount).add(described));
        files.forEach((index, all) -> plan("descriptions_" + index, Descriptions.withInvokers(all)));
    }

    /** Returns the names of the tables. */
    private List<String> planSiteTables() {
        Map<Integer, List<JavaType>> files = new TreeMap<>();
        for (JavaType type : needs.types) {
            if (!needs.routinesOf(type).isEmpty()) {
                // A package's classes share most names, but one table for a large package would change at most edits.
                String packageName = type.name().substring(0, type.name().lastIndexOf('/') + 1);
                int part = type.info().isOfPlatform()
                        ? 0
                        : Math.floorMod(CodeFiles.outermost(type).hashCode(), SITE_TABLES_PER_PACKAGE);
                bucket(files, packageName + part, needs.types.size() / CLASSES_PER_SITE_TABLE)
                        .add(type);
            }
        }
        List<String> tables = new ArrayList<>();
        files.forEach((number, types) -> {
            String table = "winnow_sites_" + number;
            tables.add(table);
            plan(
                    "sites_" + number,
                    () -> Fragment.sourceFile(List.of(SiteTable.write(table, types, world, needs, symbols))));
        });
        return tables;
    }

    /** The topmost superclass below Object. A new slot moves entries in the tables of related classes, in one file. */
    private static JavaType rootOf(JavaType type, ClassNumbers numbers) {
        JavaType root = type;
        while (!numbers.superclass(root).isObject()) {
            root = numbers.superclass(root);
        }
        return root;
    }

    /** Returns the names of the files' lists of literals, if they are asked for. */
    private List<String> planData(List<Definition> definitions, boolean listsLiterals) {
        Map<Integer, List<Symbol>> literals = new TreeMap<>();
        Map<Symbol, String> users = firstUsers(definitions);
        int roughCount = needs.literals.size() / LITERALS_PER_FILE;
        for (Symbol literal : needs.literals.values()) {
            bucket(literals, users.getOrDefault(literal, ""), roughCount).add(literal);
        }
        List<String> lists = new ArrayList<>();
        for (Map.Entry<Integer, List<Symbol>> file : literals.entrySet()) {
            List<Fragment> fragments = new ArrayList<>();
            for (Symbol literal : file.getValue()) {
                fragments.add(StaticData.literal(literal));
            }
            if (listsLiterals) {
                lists.add("winnow_literals_" + file.getKey());
                fragments.add(StaticData.literalList(lists.get(lists.size() - 1), file.getValue()));
            }
            plan("literals_" + file.getKey(), fragments);
        }
        Map<Integer, List<Fragment>> images = new TreeMap<>();
        int imageFiles = needs.images.size() / IMAGES_PER_FILE;
        needs.images.forEach((name, image) -> bucket(images, name, imageFiles).add(image));
        images.forEach((number, fragments) -> plan("data_" + number, fragments));
        return lists;
    }

    /** A literal is filed under the first image or class that uses it, so that those of a new class change one file. */
    private Map<Symbol, String> firstUsers(List<Definition> definitions) {
        Map<Symbol, String> users = new HashMap<>();
        needs.images.forEach((name, image) -> claimLiterals(image, name, users));
        definitions.forEach(next -> claimLiterals(next.text(), next.owner().name(), users));
        return users;
    }

    private static void claimLiterals(Fragment text, String user, Map<Symbol, String> users) {
        for (Symbol used : text.symbols()) {
            if (used.subject() instanceof String) {
                users.putIfAbsent(used, user);
            }
        }
    }

    /** The number of buckets is a power of two, so that it changes only when the program doubles. */
    private static <T> List<T> bucket(Map<Integer, List<T>> buckets, String key, int roughCount) {
        int index = (int) CText.hash(0, key) & Integer.highestOneBit(roughCount * 2 + 1) - 1;
        return buckets.computeIfAbsent(index, absent -> new ArrayList<>());
    }
}
