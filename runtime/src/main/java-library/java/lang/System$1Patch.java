package java.lang;

/** The library's collector thread, which nothing starts. Its loop used members of {@code System} that are gone. */
class System$1Patch extends Thread {
    @Override
    public void run() {}
}
