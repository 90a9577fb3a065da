package java.util.concurrent.locks;

/** Java SE's result types, which code that was compiled against a JDK asks for. */
class ReentrantReadWriteLockPatch {
    @Existing
    private ReentrantReadWriteLock.ReadLock readerLock;

    @Existing
    private ReentrantReadWriteLock.WriteLock writerLock;

    public ReentrantReadWriteLock.ReadLock readLock() {
        return readerLock;
    }

    public ReentrantReadWriteLock.WriteLock writeLock() {
        return writerLock;
    }
}
