package dev.winnow.benchmarks.translation;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.workloads.Folders;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Edits one method of the app, translates into the same folder again, and finds what a build tool would compile: each
 * unit that was written again, or that includes a header that was.
 */
public final class RebuildSection implements Section {
    private static final String EDITED_CLASS = "com/example/Shop.class";
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    @Override
    public String name() {
        return "rebuild";
    }

    @Override
    public String title() {
        return "C that is compiled again after a change to one method of `shop`";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workload shop = new Workloads(bench).shop();
        Path classes = bench.emptyFolder(name() + "/classes");
        PathUtils.copyDirectory(shop.classes(), classes);
        Workload app = new Workload(shop.name(), classes, shop.jar(), shop.natives());
        byte[] original = Files.readAllBytes(classes.resolve(EDITED_CLASS));

        Table table = new Table("The change", "Units compiled again", "Their share of the C");
        rebuild(bench, app, original, "Logs a new string", logging(), table);
        rebuild(bench, app, original, "Calls a framework method that was dead", callingDeadMethod(), table);
        rebuild(bench, app, original, "Creates a framework class that was dead", creatingDeadClass(), table);
        return List.of(table);
    }

    private void rebuild(Bench bench, Workload app, byte[] original, String title, InsnList statement, Table table)
            throws IOException, InterruptedException {
        Path out = bench.emptyFolder(name() + "/out");
        Files.write(app.classes().resolve(EDITED_CLASS), original);
        bench.run(bench.winnow(app.translatorArguments(out)));
        for (Path file : Folders.files(out, "")) {
            Files.setLastModifiedTime(file, LONG_AGO);
        }
        Files.write(app.classes().resolve(EDITED_CLASS), startingWith(statement, original));
        bench.run(bench.winnow(app.translatorArguments(out)));

        GeneratedSources sources = GeneratedSources.ofWinnow(app, out);
        List<Path> stale = new ArrayList<>();
        for (Path unit : sources.units()) {
            String dependencies =
                    bench.run(sources.clang("-MM", "-MT", "unit", unit)).output();
            if (namesRewrittenFile(dependencies)) {
                stale.add(unit);
            }
        }
        table.row(
                title,
                stale.size() + " of " + sources.units().size(),
                Table.percent(Folders.bytes(stale), Folders.bytes(sources.units())));
    }

    /** Reads a rule in make's syntax, where a backslash escapes a space or a line break. */
    private static boolean namesRewrittenFile(String makeRule) throws IOException {
        String files = makeRule.substring(makeRule.indexOf(':') + 1)
                .replace("\\\n", "")
                .strip();
        for (String file : files.split("(?<!\\\\)\\s+")) {
            if (!Files.getLastModifiedTime(Path.of(file.replace("\\ ", " "))).equals(LONG_AGO)) {
                return true;
            }
        }
        return false;
    }

    private static byte[] startingWith(InsnList statement, byte[] original) {
        ClassNode type = new ClassNode();
        new ClassReader(original).accept(type, 0);
        type.methods.stream()
                .filter(method -> method.name.equals("start"))
                .findFirst()
                .orElseThrow()
                .instructions
                .insert(statement);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static InsnList logging() {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode("The shop is open"));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, "com/codename1/io/Log", "p", "(Ljava/lang/String;)V"));
        return code;
    }

    private static InsnList callingDeadMethod() {
        String layout = "com/codename1/ui/layouts/BoxLayout";
        InsnList code = new InsnList();
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, layout, "xRight", "()L" + layout + ";"));
        code.add(new InsnNode(Opcodes.POP));
        return code;
    }

    private static InsnList creatingDeadClass() {
        String component = "com/codename1/components/Switch";
        InsnList code = new InsnList();
        code.add(new TypeInsnNode(Opcodes.NEW, component));
        code.add(new MethodInsnNode(Opcodes.INVOKESPECIAL, component, "<init>", "()V"));
        return code;
    }
}
