package java.util;

import java.io.ObjectStreamField;
import java.util.concurrent.atomic.AtomicLong;
import jdk.internal.misc.Unsafe;

/** The JDK's initializer finds {@code seed} by reflection, which most programs have no other use for. */
class RandomPatch {
    @Existing
    private static AtomicLong seedUniquifier = new AtomicLong(1);

    @Existing
    private static ObjectStreamField[] serialPersistentFields = {
        new ObjectStreamField("seed", long.class),
        new ObjectStreamField("nextNextGaussian", double.class),
        new ObjectStreamField("haveNextNextGaussian", boolean.class)
    };

    @Removed
    private static Unsafe unsafe;

    @Removed
    private static long seedOffset;

    @Existing
    private AtomicLong seed;

    @Replaces
    private void resetSeed(long value) {
        seed = new AtomicLong(value);
    }
}
