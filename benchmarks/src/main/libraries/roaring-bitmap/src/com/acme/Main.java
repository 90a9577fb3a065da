package com.acme;

import java.nio.ByteBuffer;
import java.util.Random;
import org.roaringbitmap.ParallelAggregation;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.longlong.Roaring64Bitmap;

public class Main {

    public static void main(String[] args) throws Exception {
Random random = new Random(3);
RoaringBitmap sparse = new RoaringBitmap();
random.ints(50_000, 0, 3_000_000).forEach(sparse::add);
RoaringBitmap dense = RoaringBitmap.bitmapOfRange(100_000, 900_000);
System.out.println(RoaringBitmap.and(sparse, dense).getCardinality() + " " + RoaringBitmap.xor(sparse, dense).select(4000));
RoaringBitmap all = ParallelAggregation.or(sparse, dense);
all.runOptimize();
ByteBuffer bytes = ByteBuffer.allocateDirect(all.serializedSizeInBytes());
all.serialize(bytes);
System.out.println(new ImmutableRoaringBitmap(bytes.flip()).rank(2_000_000));
Roaring64Bitmap wide = new Roaring64Bitmap();
random.longs(6).forEach(wide::addLong);
System.out.println(wide);
    }
}
