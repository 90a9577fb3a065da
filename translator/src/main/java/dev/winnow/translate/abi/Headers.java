package dev.winnow.translate.abi;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.World;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The headers that native code includes. Generated code includes none of them. */
public final class Headers {
    static final String INDEX = "cn1_class_method_index.h";

    private static final String VOLATILE_MEMBERS = """
            #if defined(__cplusplus) || (defined(__OBJC__) && !defined(__clang__))
            #define WINNOW_VOLATILE volatile
            #else
            #define WINNOW_VOLATILE _Atomic
            #endif
            """;

    private final World world;
    private final NativeSurface surface;

    /** The types whose class objects or ids native code may use, with the mangled names of their elements. */
    private final Map<JavaType, String> namedTypes = new LinkedHashMap<>();

    public Headers(World world, NativeSurface surface) {
        this.world = world;
        this.surface = surface;
        for (ClassInfo type : surface.classes()) {
            findNamed(world.type(type), Mangler.className(type));
        }
        for (char primitive : "ZBCSIJFD".toCharArray()) {
            findNamed(world.arrayOf(world.arrayOf(primitive)), Mangler.primitiveName(primitive));
        }
    }

    private void findNamed(JavaType shallowest, String element) {
        JavaType type = shallowest;
        while (type.dimensions() <= Mangler.MAX_NAMED_DIMENSIONS) {
            if (isOffered(type)
                    || surface.mentions(Mangler.classObject(element, type.dimensions()))
                    || surface.mentions(Mangler.classId(element, type.dimensions()))) {
                namedTypes.put(type, element);
            }
            type = world.arrayOf(type);
        }
    }

    private boolean isOffered(JavaType type) {
        JavaType element = type.element();
        return surface.offersKeptCode()
                && type.dimensions() <= 1
                && element != null
                && world.reachability().isKept(element.info());
    }

    /** Every function, variable, macro and struct member that the headers declare. */
    public Set<String> declaredNames() {
        Set<String> names = new HashSet<>();
        for (Export export : surface.exports()) {
            names.add(export.symbol());
        }
        for (Map.Entry<JavaType, String> named : namedTypes.entrySet()) {
            names.add(Mangler.classObject(named.getValue(), named.getKey().dimensions()));
            names.add(Mangler.classId(named.getValue(), named.getKey().dimensions()));
        }
        for (FieldInfo field : surface.fields()) {
            names.add(Mangler.field(field));
        }
        return names;
    }

    /** The types that need a class object for native code's sake. */
    public List<JavaType> namedTypes() {
        return new ArrayList<>(namedTypes.keySet());
    }

    /** Headers whose names differ only in case each hold them all, since a Mac's disk keeps but one. */
    public Map<String, byte[]> classHeaders() {
        Map<ClassInfo, List<Export>> exports = new HashMap<>();
        for (ClassInfo type : surface.classes()) {
            exports.put(type, new ArrayList<>());
        }
        for (Export export : surface.exports()) {
            List<Export> ofClass = exports.get(export.namedUnder());
            if (ofClass != null) {
                ofClass.add(export);
            }
        }
        Map<String, String> texts = new HashMap<>();
        for (ClassInfo type : surface.classes()) {
            String folded = Mangler.className(type).toLowerCase(Locale.ROOT);
            String text =
                    ClassHeader.text(world, surface, type, classObjects(type), exports.getOrDefault(type, List.of()));
            texts.put(folded, texts.getOrDefault(folded, CText.BANNER) + text);
        }
        Map<String, byte[]> files = new HashMap<>();
        for (ClassInfo type : surface.classes()) {
            String name = Mangler.className(type);
            String text = texts.getOrDefault(name.toLowerCase(Locale.ROOT), "");
            files.put(name + ".h", text.getBytes(StandardCharsets.UTF_8));
        }
        return files;
    }

    private List<String> classObjects(ClassInfo element) {
        List<String> names = new ArrayList<>();
        for (JavaType type = world.type(element);
                type.dimensions() <= Mangler.MAX_NAMED_DIMENSIONS;
                type = world.arrayOf(type)) {
            if (namedTypes.containsKey(type)) {
                names.add(Mangler.classObject(Mangler.className(element), type.dimensions()));
            }
        }
        return names;
    }

    /** Every native file depends on this header, so it has only the ids that native text names. */
    public Map<String, byte[]> index(Map<JavaType, Integer> ids) {
        StringBuilder out = new StringBuilder(CText.BANNER);
        out.append("#ifndef WINNOW_CLASS_METHOD_INDEX_H\n#define WINNOW_CLASS_METHOD_INDEX_H\n");
        out.append(VOLATILE_MEMBERS);
        for (Map.Entry<JavaType, String> named : namedTypes.entrySet()) {
            JavaType type = named.getKey();
            String macro = Mangler.classId(named.getValue(), type.dimensions());
            if (surface.mentions(macro)) {
                out.append("#define ")
                        .append(macro)
                        .append(' ')
                        .append(ids.get(type))
                        .append('\n');
            }
            if (type.element() == null) {
                out.append("extern struct clazz ").append(Mangler.classObject(named.getValue(), type.dimensions()));
                out.append(";\n");
            }
        }
        return Map.of(INDEX, out.append("#endif\n").toString().getBytes(StandardCharsets.UTF_8));
    }
}
