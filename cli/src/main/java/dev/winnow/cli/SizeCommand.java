package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.cull.explain.Size;
import dev.winnow.cull.explain.SizeText;
import dev.winnow.cull.explain.SizeTree;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.output.OutputFile;
import dev.winnow.flame.FlameFormat;
import dev.winnow.flame.WeightedTree;
import java.nio.file.Path;
import java.util.List;

final class SizeCommand implements Command {
    private static final String OUT = "--out";
    private static final String TOP = "--top";
    private static final String EXACT = "--exact";
    private static final int USUAL_ROWS = 10;

    @Override
    public String name() {
        return "size";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary("Show what each root, guess, native file, rule, input and package keeps alive.");
        ProgramOptions.describe(syntax, Target.JVM);
        syntax.option(OUT, "FILE.html", "Also draw the kept bytes as a flame graph; or .collapsed, or .json.")
                .option(TOP, "N", "The rows of each table. Default: " + USUAL_ROWS + ".")
                .flag(EXACT, "Mark again for every row, also in a program so large that it is slow.")
                .example("winnow size classes --main com.example.Main --native native --out size.html");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        int rows = arguments.has(TOP) ? rows(arguments.value(TOP)) : USUAL_ROWS;
        Path out = arguments.optionalPath(OUT);
        FlameFormat format = out == null ? FlameFormat.HTML : FlameFiles.format(out);
        Analysis analysis = ProgramOptions.analyseWithAllReasons(arguments, terminal, OUT);
        terminal.progress("Marking again without the largest roots");
        Size size = new Size(analysis, rows, arguments.has(EXACT));
        terminal.print(SizeText.of(size));
        if (out != null) {
            WeightedTree tree = weighted(size.tree());
            OutputFile.write(out, stream -> format.write(tree, "Kept bytecode, by what keeps it alive", stream));
            terminal.print("Wrote " + out);
        }
        return DONE;
    }

    private static int rows(String typed) {
        if (!typed.matches("[1-9][0-9]{0,8}")) {
            throw new BadInputException(TOP + " takes a number of rows, not '" + typed + "'");
        }
        return Integer.parseInt(typed);
    }

    private static WeightedTree weighted(List<SizeTree.Node> nodes) {
        WeightedTree tree = new WeightedTree("byte");
        int[] drawn = new int[nodes.size()];
        for (int i = 0; i < drawn.length; i++) {
            SizeTree.Node node = nodes.get(i);
            WeightedTree.Kind kind =
                    switch (node.kind()) {
                        case ROOT -> WeightedTree.Kind.NATIVE;
                        case GROUP -> WeightedTree.Kind.TYPE;
                        case METHOD -> WeightedTree.Kind.METHOD;
                    };
            int parent = node.parent() == SizeTree.TOP ? WeightedTree.ROOT : drawn[node.parent()];
            drawn[i] = tree.child(parent, tree.label(node.name(), kind));
            tree.add(drawn[i], node.bytes());
        }
        return tree;
    }
}
