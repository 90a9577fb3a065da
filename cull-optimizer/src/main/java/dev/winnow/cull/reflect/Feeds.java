package dev.winnow.cull.reflect;

import java.util.HashMap;
import java.util.Map;

/** A {@link Feed} for each key. */
final class Feeds<K, T> {
    private final Agenda agenda;
    private final Map<K, Feed<T>> feeds = new HashMap<>();

    Feeds(Agenda agenda) {
        this.agenda = agenda;
    }

    Feed<T> of(K key) {
        Feed<T> feed = feeds.get(key);
        if (feed == null) {
            feed = new Feed<>(agenda);
            feeds.put(key, feed);
        }
        return feed;
    }
}
