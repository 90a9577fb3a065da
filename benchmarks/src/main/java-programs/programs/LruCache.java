package programs;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Boxing and hash tables: a bounded cache under a skewed load. */
final class LruCache {
    private record Tile(int zoom, int index) {}

    long run() {
        Map<Tile, Long> cache = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Tile, Long> eldest) {
                return size() > 8000;
            }
        };
        Set<Integer> everMissed = new HashSet<>();
        Dice dice = new Dice(4);
        long checksum = 0;
        for (long time = 0; time < 1_500_000; time++) {
            Tile tile = new Tile(dice.skewed(4), dice.skewed(6000));
            Long loadedAt = cache.get(tile);
            if (loadedAt == null) {
                cache.put(tile, time);
                everMissed.add(tile.index() * 4 + tile.zoom());
            } else {
                checksum += time - loadedAt;
            }
        }
        return checksum + everMissed.size();
    }
}
