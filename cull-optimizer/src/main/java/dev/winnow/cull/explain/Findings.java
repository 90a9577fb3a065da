package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.UnresolvedSite;
import dev.winnow.symbols.NativeIndex;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What explanations and reports ask of a finished analysis. Several threads may ask at once. */
public interface Findings {
    Reachability reachability();

    /** The same marks as {@link #reachability}, each with all its reasons. This marks again if it has to. */
    Reachability allReasons();

    /** Marks again over the classes already read, from some of the roots. */
    Reachability again(Predicate<Reason.Root> roots, boolean allReasons);

    /** Marks again with one more source of marks, which is the last to be told that the marker has run dry. */
    Reachability againWith(MarkListener more);

    /** Marks again with other native text. */
    Reachability again(NativeIndex otherNatives);

    /** Marks again as if nothing in these classes were ever reached. */
    Reachability againWithout(Set<ClassInfo> absent);

    /** Marks again with no guess about reflection. */
    Reachability againWithoutGuesses();

    NativeIndex natives();

    /** The live reflective calls whose targets the code does not spell out, sorted. */
    List<UnresolvedSite> unresolvedReflection();

    Places places();

    OwnCode ownCode();

    MissingCode missingCode();
}
