package dev.winnow.translate;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.InputException;
import dev.winnow.cull.Target;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.runtime.RuntimeFiles;
import dev.winnow.translate.abi.Headers;
import dev.winnow.translate.abi.NativeCalls;
import dev.winnow.translate.abi.NativeSurface;
import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Verification;
import dev.winnow.translate.c.Symbols;
import dev.winnow.translate.facts.Census;
import dev.winnow.translate.facts.Preinitializer;
import dev.winnow.translate.link.NativeLinkCheck;
import dev.winnow.translate.optimize.Optimizer;
import dev.winnow.translate.optimize.Pass;
import dev.winnow.translate.optimize.PassContext;
import dev.winnow.translate.program.Assembly;
import dev.winnow.translate.program.EmbeddedFiles;
import dev.winnow.translate.program.Functions;
import dev.winnow.translate.world.Usage;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Translates what the cull kept to C. */
public final class Translator {
    private Translator() {}

    /**
     * The same analysis gives the same bytes. Nothing is written.
     *
     * @param analysis one for the target {@code host} or {@code ios}
     * @throws InputException if live code cannot be translated, or native code uses an ambiguous name
     */
    public static Translation translate(Analysis analysis, Options options) {
        Target target = analysis.program().target();
        if (target == Target.JVM) {
            throw new IllegalArgumentException("an analysis for " + target + " cannot be translated to C");
        }
        return InputException.around(() -> {
            try {
                return translateValidCode(analysis, options);
            } catch (RuntimeException e) {
                throw Verification.blame(analysis.reachability(), e);
            }
        });
    }

    private static Translation translateValidCode(Analysis analysis, Options options) {
        List<Pass> skipped =
                options.skippedPasses().stream().map(Pass::optional).toList();
        Map<String, byte[]> runtime = RuntimeFiles.read(options.sourceEnding());
        NativeSurface surface = new NativeSurface(analysis, runtime.keySet());
        World linked = new World(analysis, surface.classes());
        Bodies bodies = Bodies.decode(linked, options.debug());
        Usage usage = Census.take(linked, bodies, surface.fields());
        World world = new World(linked, usage, Preinitializer.run(linked, bodies, usage));
        Symbols symbols = new Symbols(surface.classes(), surface.statics());
        boolean isIos = analysis.program().target() == Target.IOS;
        NativeCalls nativeCalls = new NativeCalls(symbols, surface, isIos);
        PassContext program = new PassContext(world, bodies, options.castChecks(), options.debug());
        Optimizer optimizer = new Optimizer(program, skipped);
        StringBuilder dump = new StringBuilder();
        for (String name : options.dumpedMethods()) {
            DumpedMethods.named(name, analysis.graph(), world).forEach(method -> dump.append(optimizer.dump(method)));
        }
        Functions functions = new Functions(program, optimizer, symbols, nativeCalls);
        functions.translateAhead();
        EmbeddedFiles embedded = new EmbeddedFiles(analysis, options.bundledFiles());
        Assembly assembly = new Assembly(world, symbols, functions, embedded, options.sourceEnding());
        Headers headers = new Headers(world, surface);
        SortedMap<String, byte[]> files = new TreeMap<>(assembly.files(surface, headers, analysis.main(), isIos));
        files.putAll(runtime);
        files.keySet().removeAll(unneededFiles(assembly.calledNatives(), options));
        List<String> warnings = new ArrayList<>(functions.warnings());
        NativeLinkCheck.Result link = new NativeLinkCheck(analysis, runtime)
                .check(assembly.calledNatives(), headers.declaredNames(), files.keySet());
        warnings.addAll(link.warnings());
        return new Translation(files, assembly.calledNatives(), warnings, link.missesRuntimeNames(), dump.toString());
    }

    private static Set<String> unneededFiles(List<MethodInfo> calledNatives, Options options) {
        Map<String, String> unneeded = RuntimeFiles.optional(options.sourceEnding());
        calledNatives.forEach(method -> unneeded.values().remove(method.owner().name()));
        return unneeded.keySet();
    }
}
