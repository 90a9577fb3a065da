package dev.winnow.cull.reflect;

import java.util.HashMap;
import java.util.Map;

/** A {@link Feed} for each key. */
final class Feeds<K, T> {
    private final Agenda agenda;
    private final boolean distinct;
    private final Map<K, Feed<T>> feeds = new HashMap<>();

    Feeds(Agenda agenda) {
        this(agenda, false);
    }

    /** @param distinct as for {@link Feed#ofDistinct} */
    Feeds(Agenda agenda, boolean distinct) {
        this.agenda = agenda;
        this.distinct = distinct;
    }

    Feed<T> of(K key) {
        Feed<T> feed = feeds.get(key);
        if (feed == null) {
            feed = distinct ? Feed.ofDistinct(agenda) : new Feed<>(agenda);
            feeds.put(key, feed);
        }
        return feed;
    }
}
