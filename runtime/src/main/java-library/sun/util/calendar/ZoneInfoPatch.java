package sun.util.calendar;

class ZoneInfoPatch {
    /** The start of 2037, in which the JDK's table ends with a transition of its own. */
    private static final long LAST_TABULATED_YEAR = 2_114_294_400_000L;

    @Existing
    private long[] transitions;

    @Existing
    private static int TRANSITION_NSHIFT;

    /** Whether the other zone has this one's offsets around each of its transitions since 1970. */
    boolean isFollowedBy(ZoneInfo other) {
        ZoneInfo self = (ZoneInfo) (Object) this;
        boolean same = self.getOffset(0) == other.getOffset(0);
        for (int i = 0; same && transitions != null && i < transitions.length; i++) {
            long instant = transitions[i] >> TRANSITION_NSHIFT;
            same = instant < 0
                    || instant >= LAST_TABULATED_YEAR
                    || self.getOffset(instant) == other.getOffset(instant)
                            && self.getOffset(instant - 1) == other.getOffset(instant - 1);
        }
        return same;
    }

    int lastSavingBefore(long instant) {
        int[] parts = new int[2];
        for (int i = transitions == null ? -1 : transitions.length - 1; i >= 0 && parts[1] == 0; i--) {
            if (transitions[i] >> TRANSITION_NSHIFT <= instant) {
                ((ZoneInfo) (Object) this).getOffsets(transitions[i] >> TRANSITION_NSHIFT, parts);
            }
        }
        return parts[1];
    }
}
