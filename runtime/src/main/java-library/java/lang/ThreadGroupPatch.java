package java.lang;

class ThreadGroupPatch {
    @OnJdk(to = 18)
    @Existing
    native void add(ThreadPatch thread);

    /** The constructor without parameters is the JDK's, and makes the topmost group. */
    static ThreadGroup newMain() {
        return new ThreadGroup((ThreadGroup) (Object) new ThreadGroupPatch(), "main");
    }
}
