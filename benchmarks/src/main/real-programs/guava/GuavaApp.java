package app;

import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultimap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multisets;
import com.google.common.eventbus.EventBus;
import com.google.common.eventbus.Subscribe;
import com.google.common.hash.Hashing;
import com.google.common.primitives.UnsignedBytes;
import com.google.common.reflect.TypeToken;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.SettableFuture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Uses the parts of Guava that rely on reflection: events, futures, type tokens and serialization. */
public class GuavaApp {
    static class Listener {
        @Subscribe
        void onWord(String word) {
            System.out.println("event " + word);
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList("the chaff and  the wheat");
        System.out.println(Multisets.copyHighestCountFirst(HashMultiset.create(words)).entrySet().asList().get(0));
        ImmutableMultimap<Integer, String> byLength = Multimaps.index(words, String::length);

        LoadingCache<String, Integer> lengths =
                CacheBuilder.newBuilder().maximumSize(2).recordStats().build(CacheLoader.from(String::length));
        words.forEach(lengths::getUnchecked);
        System.out.println(lengths.stats().requestCount());

        EventBus bus = new EventBus();
        bus.register(new Listener());
        bus.post("sifted");

        SettableFuture<String> future = SettableFuture.create();
        var all = Futures.allAsList(Futures.transform(future, String::length, MoreExecutors.directExecutor()));
        future.set("done");
        System.out.println(all.get());

        System.out.println(new TypeToken<Map<String, List<Integer>>>() {}.resolveType(Map.class.getTypeParameters()[1]));
        System.out.println(Hashing.murmur3_128().hashString("grain", StandardCharsets.UTF_8));
        System.out.println(UnsignedBytes.lexicographicalComparator().compare(new byte[] {1}, new byte[] {-1}) < 0);

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(ImmutableList.of(byLength, ImmutableSortedMap.of("b", 2, "a", 1)));
        }
        System.out.println(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
    }
}
