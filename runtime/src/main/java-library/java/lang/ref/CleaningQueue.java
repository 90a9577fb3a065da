package java.lang.ref;

/** Cleans each reference in place of queueing it. */
final class CleaningQueue extends ReferenceQueue<Object> {
    @Override
    boolean enqueue(Reference<?> reference) {
        ((Cleaner.Cleanable) reference).clean();
        return true;
    }
}
