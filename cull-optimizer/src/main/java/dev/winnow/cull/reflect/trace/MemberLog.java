package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists facts by the member that they are about. Every live call adds one and few are asked for, so adding is cheap. */
final class MemberLog<V, T> {
    private static final int BUCKETS = 1 << 15;

    /** Makes of an entry what its readers want, once there are any. */
    interface Reader<V, T> {
        void read(Member member, V value, int number, Feed<T> feed);
    }

    private final Agenda agenda;
    private final Reader<V, T> reader;

    /** For each bucket its last entry, and for each entry the one before it. Entries count from 1. */
    private final int[] last = new int[BUCKETS];

    private int[] previous = new int[256];
    private int[] numbers = new int[256];
    private Member[] members = new Member[256];
    private final List<@Nullable V> values = new ArrayList<>(Collections.nCopies(1, null));
    private final BitSet watchedBuckets = new BitSet();
    private final Map<Member, Feed<T>> watched = new HashMap<>();

    MemberLog(Agenda agenda, Reader<V, T> reader) {
        this.agenda = agenda;
        this.reader = reader;
    }

    void add(Member member, V value, int number) {
        int entry = values.size();
        if (entry == members.length) {
            previous = Arrays.copyOf(previous, entry * 2);
            numbers = Arrays.copyOf(numbers, entry * 2);
            members = Arrays.copyOf(members, entry * 2);
        }
        int bucket = bucket(member);
        previous[entry] = last[bucket];
        numbers[entry] = number;
        members[entry] = member;
        values.add(value);
        last[bucket] = entry;
        Feed<T> feed = watchedBuckets.get(bucket) ? watched.get(member) : null;
        if (feed != null) {
            agenda.later(() -> reader.read(member, value, number, feed));
        }
    }

    Feed<T> of(Member member) {
        Feed<T> feed = watched.get(member);
        if (feed == null) {
            feed = new Feed<>(agenda);
            watched.put(member, feed);
            watchedBuckets.set(bucket(member));
            for (int entry = last[bucket(member)]; entry != 0; entry = previous[entry]) {
                if (members[entry] == member) {
                    reader.read(member, Objects.requireNonNull(values.get(entry)), numbers[entry], feed);
                }
            }
        }
        return feed;
    }

    private static int bucket(Member member) {
        return (member.owner().id() * 131 + member.index()) & (BUCKETS - 1);
    }
}
