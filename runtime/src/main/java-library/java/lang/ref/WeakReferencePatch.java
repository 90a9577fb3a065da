package java.lang.ref;

/** Keeps its referent in a cell that the collector clears and does not follow. */
class WeakReferencePatch extends Reference {
    private Object cell;

    @Removed
    private Object objReference;

    public WeakReferencePatch(Object referent) {
        cell = referent == null ? null : newCell(referent);
    }

    @Override
    @Replaces
    Object getImpl() {
        Object current = cell;
        return current == null ? null : referentOf(current);
    }

    @Override
    @Replaces
    void clearImpl() {
        cell = null;
    }

    private static native Object newCell(Object referent);

    private static native Object referentOf(Object cell);
}
