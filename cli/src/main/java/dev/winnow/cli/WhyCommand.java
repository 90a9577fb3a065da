package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.cull.explain.ItemNames;
import dev.winnow.cull.explain.Why;

final class WhyCommand implements Command {
    private static final String NAME = "NAME";

    @Override
    public String name() {
        return "why";
    }

    @Override
    public void describe(Syntax syntax) {
        syntax.summary("Show why a class or member is kept or removed.")
                .operand(NAME, "A class (com.shop.Cart), a member (com.example.Cart.total) or a ProGuard pattern.");
        ProgramOptions.describe(syntax, Target.JVM);
        syntax.example("winnow why com.example.Cart.total app.jar").example("winnow why 'com.example.**' app.jar");
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        Analysis analysis = ProgramOptions.analyseWithAllReasons(arguments, terminal);
        terminal.print(
                new Why(analysis).explain(ItemNames.find(analysis.graph(), arguments.value(NAME)), Integer.MAX_VALUE));
        return DONE;
    }
}
