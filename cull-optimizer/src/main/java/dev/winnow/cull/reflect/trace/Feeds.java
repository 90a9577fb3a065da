package dev.winnow.cull.reflect.trace;

import java.util.HashMap;
import java.util.Map;

/** A {@link Feed#ofDistinct feed of distinct elements} for each key. */
public final class Feeds<K, T> {
    private final Agenda agenda;
    private final Map<K, Feed<T>> feeds = new HashMap<>();

    public Feeds(Agenda agenda) {
        this.agenda = agenda;
    }

    public Feed<T> of(K key) {
        Feed<T> feed = feeds.get(key);
        if (feed == null) {
            feed = Feed.ofDistinct(agenda);
            feeds.put(key, feed);
        }
        return feed;
    }
}
