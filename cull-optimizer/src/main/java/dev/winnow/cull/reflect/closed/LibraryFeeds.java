package dev.winnow.cull.reflect.closed;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.Feeds;
import dev.winnow.cull.reflect.trace.LiveProgram;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What is marked in a class library that is compiled with the program. Guesses treat that library as they do the JVM's,
 * so none of this is in the {@link LiveProgram}.
 */
public final class LibraryFeeds {
    private final LiveProgram program;
    private final Feeds<String, Mark> liveMethods;

    public final Feed<ClassInfo> kept;
    public final Feed<ClassInfo> instantiated;

    /** The classes that the inputs' live code and kept declarations name, and which it can thus hand to a look-up. */
    public final Feed<ClassInfo> mentioned;

    /** The class literals of the library's own code. */
    public final Feed<LiveProgram.Loaded<ClassInfo>> literals;

    private final Set<String> awaited = new HashSet<>();

    public LibraryFeeds(LiveProgram program) {
        this.program = program;
        liveMethods = new Feeds<>(program.agenda);
        kept = Feed.ofDistinct(program.agenda);
        instantiated = Feed.ofDistinct(program.agenda);
        literals = Feed.ofDistinct(program.agenda);
        mentioned = new Feed<>(program.agenda);
    }

    /** Whether the class is the library's, or was made for its code. */
    public boolean holds(ClassInfo type) {
        if (type.origin() != ClassInfo.Origin.SYNTHETIC) {
            return type.isOfPlatform();
        }
        int end = type.name().indexOf("$$");
        ClassInfo host = end < 0 ? null : program.graph.find(type.name().substring(0, end));
        return host != null && host.isOfPlatform();
    }

    /** Takes the marks of what it {@link #holds}. */
    public void marked(Mark mark) {
        if (mark.kind() == Mark.Kind.INSTANTIATED) {
            instantiated.add(mark.item().owner());
        } else if (mark.kind() == Mark.Kind.KEPT && mark.item() instanceof ClassInfo type) {
            kept.add(type);
        } else if (mark.kind() == Mark.Kind.LIVE
                && awaited.contains(mark.item().owner().name())) {
            liveMethods
                    .of(mark.item().owner().name() + "." + mark.item().name())
                    .add(mark);
        }
    }

    public void mention(ClassInfo type) {
        if (type.isOfPlatform()) {
            mentioned.add(type);
        }
    }

    /** Runs the action once, with a reason for what that method of the library does. Call it before the marking. */
    public void whenLive(String owner, String method, Consumer<Reason> action) {
        awaited.add(owner);
        liveMethods.of(owner + "." + method).onFirst(live -> action.accept(new Reason.ImpliedBy(live, "is found by")));
    }
}
