package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reflect.guess.OpenSites;
import dev.winnow.cull.reflect.trace.Site;
import java.util.ArrayList;
import java.util.List;

/**
 * A live reflective call for whose target there is no proof. What it could plausibly reach is kept; a name that comes
 * from outside the inputs needs a keep rule.
 *
 * @param line the source line, or 0 if the class file has none
 * @param call such as {@code Class.forName}
 * @param unknown {@code "class"}, {@code "member"} or {@code "class and member"}
 * @param guesses the names of the guesses that stand in for the proof; none if a rule forbids them
 */
public record UnresolvedSite(MethodInfo method, int line, String call, String unknown, List<String> guesses) {
    public UnresolvedSite {
        guesses = List.copyOf(guesses);
    }

    static UnresolvedSite of(OpenSites.OpenSite open) {
        Site site = open.site();
        Code code = site.method().attributes().code();
        List<String> guesses = new ArrayList<>();
        open.guesses().forEach(guess -> guesses.add(guess.label()));
        String unknown = open.unknown() == OpenSites.CLASS
                ? "class"
                : open.unknown() == OpenSites.MEMBER ? "member" : "class and member";
        return new UnresolvedSite(
                site.method(), code == null ? 0 : code.line(site.offset()), site.call(), unknown, guesses);
    }

    @Override
    public String toString() {
        return method + (line > 0 ? ", line " + line : "") + ": " + call + " with an unknown " + unknown
                + (guesses.isEmpty() ? "; no guess" : "; guessed: " + String.join(", ", guesses));
    }
}
