package sun.util.calendar;

final class ZoneInfoFile$1Patch {
    @OnJdk(to = 20)
    public Void run() {
        ZoneInfoFilePatch.loadEmbedded();
        return null;
    }
}
