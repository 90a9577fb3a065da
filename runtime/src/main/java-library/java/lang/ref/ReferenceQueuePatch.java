package java.lang.ref;

class ReferenceQueuePatch {
    @OnJdk(to = 23)
    @Existing
    static ReferenceQueue<Object> NULL;

    @OnJdk(from = 24)
    @Existing
    static ReferenceQueue<Object> NULL_QUEUE;

    @OnJdk(to = 23)
    static ReferenceQueue<Object> none() {
        return NULL;
    }

    @OnJdk(from = 24)
    static ReferenceQueue<Object> none$24() {
        return NULL_QUEUE;
    }
}
