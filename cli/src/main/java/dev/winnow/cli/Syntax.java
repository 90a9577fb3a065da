package dev.winnow.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * What a command accepts. It builds picocli's model by hand, and only for the command in use: reading annotations would
 * cost a cold JVM more than culling a small program does.
 */
final class Syntax {
    static final String HELP = "--help";

    private final CommandSpec spec = CommandSpec.create();
    private final List<String> footer = new ArrayList<>(List.of("", "Example:"));

    Syntax(String name) {
        spec.name(name);
        // Users' text stays text: no @files, no ${variables}.
        spec.interpolateVariables(false).parser().expandAtFiles(false);
        spec.usageMessage().sortOptions(false).sortSynopsis(false).width(100).longOptionsMaxWidth(30);
    }

    static CommandSpec of(Command command) {
        Syntax syntax = new Syntax(command.name());
        command.describe(syntax);
        return syntax.finish();
    }

    /** One line for the list of commands, and any further lines for the command's own help. */
    Syntax summary(String... lines) {
        spec.usageMessage().description(lines);
        return this;
    }

    /** A whole command line, starting with {@code winnow}. */
    Syntax example(String commandLine) {
        footer.add("  " + commandLine);
        return this;
    }

    /** The next operand, which must be given. */
    Syntax operand(String label, String description) {
        return add(operand(label, description, "").arity("1").type(String.class));
    }

    /** All the remaining operands, if any. */
    Syntax optionalOperands(String label, String description) {
        return add(
                operand(label, description, "..*").arity("0..*").required(false).type(String[].class));
    }

    Syntax flag(String name, String description) {
        return add(OptionSpec.builder(name).type(boolean.class).description(description));
    }

    Syntax option(String name, String label, String description) {
        return add(withValue(name, label, description));
    }

    Syntax requiredOption(String name, String label, String description) {
        return add(withValue(name, label, description).required(true));
    }

    Syntax repeatableOption(String name, String label, String description) {
        return add(withValue(name, label, description).type(String[].class).arity("1"));
    }

    CommandSpec finish() {
        add(OptionSpec.builder("-h", HELP).usageHelp(true).description("Show this help."));
        spec.usageMessage().footer(footer.toArray(new String[0]));
        return spec;
    }

    private PositionalParamSpec.Builder operand(String label, String description, String onward) {
        return PositionalParamSpec.builder()
                .index(spec.positionalParameters().size() + onward)
                .required(true)
                .paramLabel(label)
                .description(description);
    }

    private static OptionSpec.Builder withValue(String name, String label, String description) {
        return OptionSpec.builder(name).type(String.class).paramLabel(label).description(description);
    }

    private Syntax add(PositionalParamSpec.Builder operand) {
        spec.addPositional(operand.build());
        return this;
    }

    private Syntax add(OptionSpec.Builder option) {
        spec.addOption(option.build());
        return this;
    }
}
