package java.lang.ref;

abstract class SoftReferencePatch<T> extends ReferencePatch<T> {
    @Existing
    public SoftReferencePatch(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
    }

    @Override
    public T get() {
        T referent = super.get();
        if (softlyHeld != referent) {
            softlyHeld = referent;
        }
        return referent;
    }
}
