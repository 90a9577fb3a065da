package programs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/** Lists, iterators and a priority queue: Dijkstra's algorithm on a road grid. */
final class ShortestPaths {
    private record Road(int to, int length) {}

    private record Visit(int town, int distance) implements Comparable<Visit> {
        public int compareTo(Visit other) {
            return Integer.compare(distance, other.distance);
        }
    }

    private static final int SIDE = 150;

    private final List<List<Road>> roads = new ArrayList<>();

    long run() {
        Dice dice = new Dice(6);
        for (int town = 0; town < SIDE * SIDE; town++) {
            List<Road> leaving = new ArrayList<>();
            for (int step : new int[] {1, -1, SIDE, -SIDE}) {
                leaving.add(new Road((town + step + SIDE * SIDE) % (SIDE * SIDE), 1 + dice.below(99)));
            }
            roads.add(leaving);
        }
        long checksum = 0;
        for (int i = 0; i < 25; i++) {
            checksum = checksum * 31 + Arrays.hashCode(distancesFrom(dice.below(roads.size())));
        }
        return checksum;
    }

    private int[] distancesFrom(int start) {
        int[] best = new int[roads.size()];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[start] = 0;
        PriorityQueue<Visit> frontier = new PriorityQueue<>();
        frontier.add(new Visit(start, 0));
        for (Visit visit; (visit = frontier.poll()) != null; ) {
            for (Road road : roads.get(visit.town())) {
                int distance = visit.distance() + road.length();
                if (distance < best[road.to()]) {
                    best[road.to()] = distance;
                    frontier.add(new Visit(road.to(), distance));
                }
            }
        }
        return best;
    }
}
