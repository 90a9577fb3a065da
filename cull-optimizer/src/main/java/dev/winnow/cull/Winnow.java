package dev.winnow.cull;

import dev.winnow.cull.output.Destination;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The cull as one call.
 *
 * <pre>{@code
 * Program program = Program.builder().input(Path.of("app.jar")).build();
 * CullResult result = Winnow.cull(program, Path.of("culled.jar"));
 * System.out.println(result.methods().removed() + " methods removed");
 * }</pre>
 *
 * <p>Calls share no state, so they may run at the same time. They never print.
 */
public final class Winnow {
    private Winnow() {}

    /**
     * Works out what is dead, and writes only the files that its rules name, such as {@code -outjars}.
     *
     * @throws InputException if an input is missing or damaged, or the program has no root
     * @throws DiscardCheckException if a {@code -checkdiscard} rule fails
     */
    public static CullResult cull(Program program) {
        return InputException.around(() -> run(program, null));
    }

    /**
     * Writes the program without its dead code. The output appears whole or not at all, and the same inputs give the
     * same bytes.
     *
     * @param out a jar if its name ends in .jar, .war or .zip; otherwise a folder, where the files of an
     *     earlier run are replaced and all others are left alone
     * @throws InputException as {@link #cull(Program)}, and if {@code out} overlaps an input or cannot be written
     */
    public static CullResult cull(Program program, Path out) {
        return InputException.around(() -> run(program, out));
    }

    private static CullResult run(Program program, @Nullable Path out) {
        Analysis analysis = Analysis.of(program);
        if (out != null) {
            Destination.checkApart(out, analysis.sources());
        }
        String listings = Outputs.writeListings(analysis);
        Outputs.checkDiscards(analysis);
        return new CullResult(
                analysis,
                listings,
                (out == null ? Outputs.writeOutjars(analysis) : Outputs.write(analysis, out)).warnings());
    }
}
