package dev.winnow.cull.reflect.guess;

import dev.winnow.cull.graph.Item;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reflect.trace.Site;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The sites that have no proof: lists them, and says whether the user lets a guess stand in. */
public final class OpenSites {
    /** The parts of a look-up that may be unknown, as bits. */
    public static final int CLASS = 1;

    public static final int MEMBER = 2;

    /** @param guesses those that stand in; none if a rule forbids them */
    public record OpenSite(Site site, int unknown, Set<Guess> guesses) {}

    private final Predicate<Item> mayGuess;
    private final Map<Site, OpenSite> sites = new LinkedHashMap<>();

    /** @param mayGuess whether guesses count for the sites in a method, or in an item's annotations */
    public OpenSites(Predicate<Item> mayGuess) {
        this.mayGuess = mayGuess;
    }

    /** Lists the site, and returns whether the guess may be made. */
    public boolean admit(Site site, int unknown, Guess guess) {
        OpenSite known = sites.get(site);
        Set<Guess> guesses = known == null ? EnumSet.noneOf(Guess.class) : known.guesses;
        sites.put(site, new OpenSite(site, unknown | (known == null ? 0 : known.unknown), guesses));
        boolean isAllowed = allows(site.user());
        if (isAllowed) {
            guesses.add(guess);
        }
        return isAllowed;
    }

    public boolean allows(Mark user) {
        return mayGuess.test(user.item());
    }

    public List<OpenSite> all() {
        return List.copyOf(sites.values());
    }
}
