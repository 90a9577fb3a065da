package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.ComputedTexts;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.Tracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guesses of one run. */
public final class Guesswork {
    public final OpenSites open;
    public final NameGuess names;
    public final ScanGuess scans;
    public final Candidates candidates;
    public final MemberGuess members;
    public final UnreadLibraries libraries;
    public final ComputedTexts computedTexts;

    public Guesswork(
            LiveProgram program,
            Tracer tracer,
            ClassesByName classes,
            List<Resource> resources,
            @Nullable ClassInfo mainClass,
            OpenSites open) {
        Markings markings = new Markings(program);
        this.open = open;
        computedTexts = new ComputedTexts(program, tracer);
        names = new NameGuess(program, classes, open, resources);
        scans = new ScanGuess(program, classes, names, markings, open, mainClass);
        candidates = new Candidates(program, tracer, names);
        members = new MemberGuess(program, names, markings, candidates, open);
        libraries = new UnreadLibraries(program, tracer, classes, open, names, scans, members);
    }
}
