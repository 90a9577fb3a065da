package java.lang.ref;

abstract class PhantomReferencePatch<T> extends ReferencePatch<T> {
    @Existing
    public PhantomReferencePatch(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
    }

    @Replaces
    private boolean refersTo0(Object object) {
        return holds(object);
    }

    @OnJdk(from = 24)
    @Replaces
    private void clear0() {
        drop();
    }
}
