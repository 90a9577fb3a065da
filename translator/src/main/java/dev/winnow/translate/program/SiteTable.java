package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassSource;
import dev.winnow.translate.c.CFunction;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.c.TraceSite;
import dev.winnow.translate.ir.NullUse;
import dev.winnow.translate.ir.Position;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What stack traces say of the sites of some classes' functions, as bytes that {@code java.lang.Sites} reads. They are
 * apart from the code, so that moving a line that is inlined elsewhere compiles nothing but these again.
 *
 * <p>A number has seven bits to a byte, the lowest first. A reference is the distance back to what it refers to, or 0
 * for nothing. Everything but a class's list is written once.
 *
 * <pre>
 * class    a function for each of its own
 * function count, sites
 * site     4 * (change of line, sign in the lowest bit) + 2 * (has a frame) + (has a use), [ref frame], [use]
 * use      action, ref text of the member, ref text of the source
 * frame    ref method or 0 if hidden, ref frame of the caller, [line + 2 in the caller]
 * method   ref source, ref text of its name
 * source   ref text of the class, of the file and of the module
 * text     ref text that comes first, length, UTF-8
 * </pre>
 */
final class SiteTable {
    private final Needs needs;
    private final ClassSource jdk;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** Where each thing is, by what it is made of. */
    private final Map<List<Object>, Integer> written = new HashMap<>();

    private final Map<Routine, Integer> methods = new HashMap<>();

    private SiteTable(Needs needs, ClassSource jdk) {
        this.jdk = jdk;
        this.needs = needs;
        out.write(0);
    }

    static Fragment write(String name, List<JavaType> types, World world, Needs needs, Symbols symbols) {
        SiteTable table = new SiteTable(needs, world.reachability().graph().jdk());
        List<Integer> starts = types.stream().map(table::add).toList();
        Fragment text = new Fragment()
                .add("static const char bytes[]=")
                .addQuoted(table.out.toByteArray())
                .add(";\n");
        text.add("const struct winnow_sites ").add(name).add("={bytes,(struct clazz*const[]){\n");
        types.forEach(type -> text.add('&').add(symbols.type(type)).add(",\n"));
        text.add("0},(const int[]){");
        starts.forEach(start -> text.add(start).add(','));
        return text.add("}};\n");
    }

    private int add(JavaType type) {
        List<List<int[]>> functions = new ArrayList<>();
        for (Routine routine : needs.routinesOf(type)) {
            CFunction function = needs.functionOf(routine);
            if (function.hasBodyApart()) {
                functions.add(List.of(new int[] {frame(0, 0, 0), 0, 0, 0, 0}));
            }
            functions.add(function.sites().stream().map(this::partsOf).toList());
        }
        int start = out.size();
        functions.forEach(this::addFunction);
        return start;
    }

    /** Its frame, line, action, member and source. */
    private int[] partsOf(TraceSite site) {
        NullUse.Words use = site.position().routine().isHidden() ? null : site.nullUse();
        int frame = frameOf(site.position());
        return use == null
                ? new int[] {frame, site.position().line(), 0, 0, 0}
                : new int[] {frame, site.position().line(), use.action(), text(use.member()), text(use.source())};
    }

    private void addFunction(List<int[]> sites) {
        number(sites.size());
        int frame = 0;
        int line = 0;
        for (int[] site : sites) {
            int change = site[1] - line;
            number((change << 1 ^ change >> 31) << 2 | (site[0] == frame ? 0 : 2) | (site[2] == 0 ? 0 : 1));
            if (site[0] != frame) {
                reference(site[0]);
            }
            if (site[2] != 0) {
                number(site[2]);
                reference(site[3]);
                reference(site[4]);
            }
            frame = site[0];
            line = site[1];
        }
    }

    private int frameOf(Position position) {
        Position caller = position.caller();
        int method = position.routine().isHidden() ? 0 : methodOf(position.routine());
        return caller == null ? frame(method, 0, 0) : frame(method, frameOf(caller), caller.line());
    }

    private int frame(int method, int caller, int line) {
        return once(List.of("frame", method, caller, line), () -> {
            reference(method);
            reference(caller);
            if (caller != 0) {
                number(line - Position.IN_NATIVE_METHOD);
            }
        });
    }

    private int methodOf(Routine routine) {
        return methods.computeIfAbsent(routine, unwritten -> {
            ClassInfo owner = routine.owner().info();
            int simple = owner.name().lastIndexOf('/') + 1;
            String name = owner.toString();
            int source = references(
                    text(List.of(name.substring(0, simple), name.substring(simple))),
                    optional(owner.sourceFile()),
                    optional(owner.isOfPlatform() ? jdk.moduleOf(owner.name().substring(0, simple - 1)) : null));
            return references(source, text(List.of(routine.method().name())));
        });
    }

    private int references(Integer... places) {
        return once(List.of((Object[]) places), () -> List.of(places).forEach(this::reference));
    }

    private int optional(@Nullable String text) {
        return text == null ? 0 : text(List.of(text));
    }

    private int text(List<String> pieces) {
        int place = 0;
        for (String piece : pieces) {
            int before = place;
            place = piece.isEmpty()
                    ? before
                    : once(List.of(before, piece), () -> {
                        byte[] bytes = piece.getBytes(StandardCharsets.UTF_8);
                        reference(before);
                        number(bytes.length);
                        out.writeBytes(bytes);
                    });
        }
        return place;
    }

    private int once(List<Object> parts, Runnable writer) {
        Integer known = written.putIfAbsent(parts, out.size());
        if (known != null) {
            return known;
        }
        int place = out.size();
        writer.run();
        return place;
    }

    private void reference(int place) {
        number(place == 0 ? 0 : out.size() - place);
    }

    private void number(int number) {
        int rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            out.write(rest & 0x7F | 0x80);
        }
        out.write(rest);
    }
}
