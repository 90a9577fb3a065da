package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the sites that use a member. Every live call passes through here and few are ever asked for, so adding one
 * allocates nothing. Virtual methods of one name and descriptor count as one member.
 */
final class SiteLog {
    private static final int BUCKETS = 1 << 14;

    private final Agenda agenda;
    /** For each bucket its last entry, and for each entry the one before it. Entries count from 1. */
    private final int[] last = new int[BUCKETS];

    private int[] previous = new int[256];
    private int[] offsets = new int[256];
    private Mark[] users = new Mark[256];
    private Member[] targets = new Member[256];
    private int size = 1;

    private final BitSet watchedBuckets = new BitSet();
    private final Map<Object, Feed<Site>> watched = new HashMap<>();

    SiteLog(Agenda agenda) {
        this.agenda = agenda;
    }

    void add(Mark user, int offset, Member target) {
        if (size == users.length) {
            previous = Arrays.copyOf(previous, size * 2);
            offsets = Arrays.copyOf(offsets, size * 2);
            users = Arrays.copyOf(users, size * 2);
            targets = Arrays.copyOf(targets, size * 2);
        }
        int bucket = bucket(target);
        previous[size] = last[bucket];
        offsets[size] = offset;
        users[size] = user;
        targets[size] = target;
        last[bucket] = size++;
        Feed<Site> sites = watchedBuckets.get(bucket) ? watched.get(key(target)) : null;
        if (sites != null) {
            sites.add(new Site(user, offset, target));
        }
    }

    Feed<Site> of(Member member) {
        Object key = key(member);
        Feed<Site> sites = watched.get(key);
        if (sites == null) {
            List<Site> found = new ArrayList<>();
            for (int entry = last[bucket(member)]; entry != 0; entry = previous[entry]) {
                if (targets[entry].name().equals(member.name())
                        && key(targets[entry]).equals(key)) {
                    found.add(new Site(users[entry], offsets[entry], targets[entry]));
                }
            }
            sites = Feed.ofDistinct(agenda);
            for (int i = found.size() - 1; i >= 0; i--) {
                sites.add(found.get(i));
            }
            watched.put(key, sites);
            watchedBuckets.set(bucket(member));
        }
        return sites;
    }

    /** Equal for the members that a call of one of them can reach. */
    static Object key(Member member) {
        return isVirtual(member) ? member.name() + member.descriptor() : member;
    }

    private static int bucket(Member member) {
        int hash = member.name().hashCode() * 31 + member.descriptor().hashCode();
        return (isVirtual(member) ? hash : hash + member.owner().name().hashCode()) & (BUCKETS - 1);
    }

    private static boolean isVirtual(Member member) {
        return member instanceof MethodInfo method && method.isVirtual();
    }
}
