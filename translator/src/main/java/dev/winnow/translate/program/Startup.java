package dev.winnow.translate.program;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.roots.MainRoot;
import dev.winnow.translate.c.Accesses;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.c.Symbol;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.program.Slots.Selector;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the runtime needs of a program: its {@code main}, the Java methods that it calls, and the lists of everything. */
final class Startup {
    private final World world;
    private final Symbols symbols;
    private final @Nullable MainRoot main;

    Startup(World world, Symbols symbols, @Nullable MainRoot main) {
        this.world = world;
        this.symbols = symbols;
        this.main = main;
    }

    /** The functions that the runtime calls. */
    Fragment functions() {
        Fragment out = new Fragment();
        JavaType runtime = world.find(World.VM);
        for (MethodInfo method :
                runtime == null ? List.<MethodInfo>of() : runtime.info().methods()) {
            if (method.isStatic() && method.name().startsWith("on")) {
                forward(out, world.routine(method));
            }
        }
        if (main != null) {
            launch(out, main);
        }
        return out;
    }

    private void forward(Fragment out, Routine routine) {
        out.add(CText.type(ValueKind.of(routine.result())))
                .add(" winnow_java_")
                .add(routine.method().name());
        Accesses.parameters(out, "(wn_thread t", routine);
        Accesses.forward(out, routine, symbols.function(routine), "");
    }

    private void launch(Fragment out, MainRoot root) {
        out.add("static void launch(wn_thread t,wn_ref arguments){\n");
        String arguments = root.method().descriptor().equals("()V") ? "" : ",arguments";
        Symbol function = symbols.function(world.routine(root.method()));
        MethodInfo constructor = root.mainClass().method("<init>", "()V");
        if (root.method().isStatic()) {
            out.add(function).add("(t").add(arguments).add(')');
        } else if (constructor != null && root.mainClass().isConcrete()) {
            out.add("wn_ref object=winnow_new_object(t,&")
                    .add(symbols.type(world.type(root.mainClass())))
                    .add(");\n");
            out.add(symbols.function(world.routine(constructor))).add("(t,object);\n");
            out.add(function).add("(t,object").add(arguments).add(')');
        } else {
            Accesses.fail(
                    out,
                    new LinkageFailure(
                            LinkageFailure.Cause.INSTANTIATION, root.mainClass().toString()));
        }
        out.add(";\n}\n");
    }

    static Fragment mainFunction() {
        return new Fragment().add("int main(int count,char **arguments){\nreturn winnow_main(count,arguments);\n}\n");
    }

    /** Follows {@link #functions()} in the same file. */
    Fragment description(
            Needs needs,
            ClassNumbers numbers,
            List<String> literalLists,
            List<String> siteTables,
            boolean opensArrays,
            int embeddedFiles) {
        Fragment out = new Fragment();
        out.add("extern struct clazz *const winnow_classes[];\nextern const int winnow_class_count;\n");
        out.add("extern const struct winnow_embedded winnow_embedded[];\n");
        for (String list : literalLists) {
            out.add("extern const wn_ref ").add(list).add("[];\n");
        }
        siteTables.forEach(
                table -> out.add("extern const struct winnow_sites ").add(table).add(";\n"));
        out.add("const struct winnow_program winnow_program={.classes=winnow_classes,.objectVtableLength=");
        out.add(needs.slots.entries(world.object()).size());
        out.add(",.sites=(const struct winnow_sites *const[]){");
        siteTables.forEach(table -> out.add('&').add(table).add(','));
        out.add("0},.literals=(const wn_ref *const[]){");
        for (String list : literalLists) {
            out.add(list).add(',');
        }
        out.add("0}").add(opensArrays ? ",.opensArrays=1" : "");
        out.add(",.classCount=&winnow_class_count");
        world.object().instances().stream()
                .filter(JavaType::isProxyModel)
                .findFirst()
                .ifPresent(model -> out.add(",.proxyModel=&")
                        .add(symbols.type(model))
                        .add(",.proxyVtableLength=")
                        .add(needs.slots.entries(model).size())
                        .add(",.interfaceBytes=")
                        .add(numbers.interfaceBytes()));
        if (embeddedFiles > 0) {
            out.add(",.embedded=winnow_embedded,.embeddedCount=").add(embeddedFiles);
        }
        if (main != null) {
            out.add(",.main=launch,.mainClass=&").add(symbols.type(world.type(main.mainClass())));
        }
        return out.add("};\n");
    }

    /** Only {@code String.intern} looks at the literals. */
    boolean listsLiterals() {
        return world.liveMethod(World.STRING, "findLiteral") != null;
    }

    Fragment classList(Needs needs, ClassNumbers numbers) {
        Fragment out = new Fragment().add("struct clazz *const winnow_classes[]={\n");
        for (JavaType type : needs.types) {
            out.add('&').add(symbols.type(type)).add(",\n");
        }
        out.add("0};\nconst int winnow_class_count=").add(needs.types.size()).add(";\nWN_NUMBER_CLASSES(\n");
        for (JavaType type : needs.types) {
            out.add(numbers.ids().getOrDefault(type, 0))
                    .add(',')
                    .add(numbers.subclassCount(type))
                    .add(",\n");
        }
        return out.add(")\n");
    }

    static Fragment slotNumbers(List<Selector> selectors) {
        Fragment out = new Fragment();
        for (Selector selector : selectors) {
            out.add("const long ")
                    .add(selector.name)
                    .add('=')
                    .add(selector.slot)
                    .add(";\n");
        }
        return out;
    }
}
