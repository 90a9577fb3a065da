package programs;

/**
 * Runs a program for some rounds, checks each result against HotSpot's, and prints the microseconds of the fastest
 * round. Without arguments it prints the names of the programs.
 */
public final class Main {
    private record Entry(String name, Program program, long checksum) {}

    private static final Entry[] PROGRAMS = {
        new Entry("binary-trees", () -> new BinaryTrees().run(), 8449775L),
        new Entry("ray-tracer", () -> new RayTracer().run(), 4960661923315879757L),
        new Entry("word-count", () -> new WordCount().run(), -1190841009930231632L),
        new Entry("json", () -> new Json().run(), 10357020L),
        new Entry("invoices", () -> new Invoices().run(), 6223193945670315105L),
        new Entry("lru-cache", () -> new LruCache().run(), 82551585661L),
        new Entry("sorting", () -> new Sorting().run(), 8268862839570283657L),
        new Entry("shortest-paths", () -> new ShortestPaths().run(), 6283188549449095926L),
        new Entry("n-body", () -> new NBody().run(), 4633261029325256595L),
        new Entry("image-filter", () -> new ImageFilter().run(), 1360488412L),
        new Entry("compression", () -> new Compression().run(), 1532252739658804576L),
        new Entry("interpreter", () -> new Interpreter().run(), 2344161L),
        new Entry("validation", () -> new Validation().run(), 2669817159L),
        new Entry("bank", () -> new Bank().run(), 6757720974596903176L),
    };

    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 2) {
            Ballast.use(arguments);
        }
        for (Entry entry : PROGRAMS) {
            if (arguments.length == 0) {
                System.out.println(entry.name());
            } else if (arguments[0].equals(entry.name())) {
                System.out.println(fastest(entry, Integer.parseInt(arguments[1])) / 1000);
            }
        }
    }

    private static long fastest(Entry entry, int rounds) throws Exception {
        long fastest = Long.MAX_VALUE;
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            long checksum = entry.program().run();
            fastest = Math.min(fastest, System.nanoTime() - start);
            if (checksum != entry.checksum()) {
                throw new IllegalStateException(entry.name() + " gave " + checksum);
            }
        }
        return fastest;
    }
}
