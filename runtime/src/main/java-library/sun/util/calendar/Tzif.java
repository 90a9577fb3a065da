package sun.util.calendar;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;

/** A zone's file (RFC 9636), on its way to the serialized form of {@code ZoneRules}, which the JDK's readers take. */
final class Tzif {
    private static final int MAGIC = 0x545a6966;
    private static final int HOUR = 3600;
    private static final long AVERAGE_YEAR = 31_556_952;

    private static final class Period {
        final long start;
        final int offset;
        final boolean isMarkedDaylight;
        int standard;

        Period(long start, int offset, boolean isMarkedDaylight) {
            this.start = start;
            this.offset = offset;
            this.isMarkedDaylight = isMarkedDaylight;
            standard = offset;
        }
    }

    private final ArrayList<Period> periods = new ArrayList<>();
    private final ZoneFooter footer;

    /** The footer holds from here on. */
    private long end;

    Tzif(byte[] file) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
        readBlock(in, Integer.BYTES);
        if (file[Integer.BYTES] != 0) {
            periods.clear();
            readBlock(in, Long.BYTES);
        }
        footer = new ZoneFooter(new String(file, file.length - in.available(), in.available()).trim());
        if (footer.hasRules()) {
            continueByFooter();
        }
        inferStandardOffsets();
    }

    private void readBlock(DataInputStream in, int timeSize) throws IOException {
        if (in.readInt() != MAGIC) {
            throw new IOException();
        }
        in.skipBytes(16);
        int indicators = in.readInt() + in.readInt();
        int leaps = in.readInt();
        int count = in.readInt();
        int types = in.readInt();
        int letters = in.readInt();
        if (count > in.available() || types > in.available()) {
            throw new IOException();
        }
        long[] starts = new long[count];
        for (int i = 0; i < count; i++) {
            starts[i] = timeSize == Long.BYTES ? in.readLong() : in.readInt();
        }
        byte[] typeOf = new byte[count];
        in.readFully(typeOf);
        int[] offsets = new int[types];
        boolean[] daylight = new boolean[types];
        for (int i = 0; i < types; i++) {
            offsets[i] = in.readInt();
            daylight[i] = in.readBoolean();
            in.readByte();
        }
        in.skipBytes(letters + leaps * (timeSize + Integer.BYTES) + indicators);
        periods.add(new Period(Long.MIN_VALUE, offsets[0], false));
        for (int i = 0; i < count; i++) {
            add(starts[i], offsets[typeOf[i] & 0xff], daylight[typeOf[i] & 0xff]);
        }
        end = count == 0 ? 0 : Math.max(starts[count - 1], 0);
    }

    private void add(long start, int offset, boolean daylight) {
        Period last = periods.get(periods.size() - 1);
        if (offset != last.offset || daylight != last.isMarkedDaylight) {
            periods.add(new Period(start, offset, daylight));
        }
    }

    /** The JDK follows a zone's yearly rules only from the year after its last transition, so that year must be whole. */
    private void continueByFooter() {
        int lastYear = 1970 + (int) (end / AVERAGE_YEAR);
        for (int year = lastYear - 1; year <= lastYear + 1; year++) {
            for (ZoneFooter.Rule rule : footer.rules()) {
                if (rule.instantIn(year) > end) {
                    add(rule.instantIn(year), rule.after, rule.startsDaylight);
                }
            }
        }
    }

    /**
     * A file only marks daylight time. Its standard time is taken from the unmarked periods around it. Where the marked
     * time is the earlier one, as in Ireland, the JDK calls that standard.
     */
    private void inferStandardOffsets() {
        int before = periods.get(0).offset;
        for (int i = 0; i < periods.size(); i++) {
            Period period = periods.get(i);
            if (!period.isMarkedDaylight) {
                before = period.offset;
                continue;
            }
            int next = i;
            while (next < periods.size() && periods.get(next).isMarkedDaylight) {
                next++;
            }
            int after = next < periods.size() ? periods.get(next).offset : before;
            if (period.offset < before && period.offset < after) {
                periods.get(i - 1).standard = period.offset;
                if (next == periods.size() - 1 && footer.hasRules()) {
                    periods.get(next).standard = period.offset;
                }
            } else if (period.offset - before == HOUR || period.offset - after == HOUR) {
                period.standard = period.offset - HOUR;
            } else {
                period.standard =
                        period.offset > after ? after : period.offset > before ? before : period.offset - HOUR;
            }
        }
    }

    byte[] serialized() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeByte(1);
        writeChanges(out, true);
        writeChanges(out, false);
        out.writeByte(footer.rules().length);
        for (ZoneFooter.Rule rule : footer.rules()) {
            rule.write(out);
        }
        return bytes.toByteArray();
    }

    /** Times and offsets take their long forms, each behind a mark. */
    private void writeChanges(DataOutputStream out, boolean ofStandard) throws IOException {
        ArrayList<Period> changes = new ArrayList<>();
        for (int i = 1; i < periods.size(); i++) {
            if (offset(periods.get(i), ofStandard) != offset(periods.get(i - 1), ofStandard)) {
                changes.add(periods.get(i));
            }
        }
        out.writeInt(changes.size());
        for (Period change : changes) {
            out.writeByte(255);
            out.writeLong(change.start);
        }
        changes.add(0, periods.get(0));
        for (Period change : changes) {
            out.writeByte(127);
            out.writeInt(offset(change, ofStandard));
        }
    }

    private static int offset(Period period, boolean standard) {
        return standard ? period.standard : period.offset;
    }
}
