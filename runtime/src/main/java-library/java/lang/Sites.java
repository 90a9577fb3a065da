package java.lang;

import dev.winnow.runtime.Contract;

/** Reads what the translator's {@code SiteTable} says of the call at one address. */
final class Sites {
    private static final int FIRST_LINE = -2;

    private long next;
    private long frame;
    private int line;
    private int action;
    private long member;
    private long source;

    Sites(long call) {
        next = classAt(call);
        for (int earlier = functionAt(call); earlier > 0; earlier--) {
            readSites(Integer.MAX_VALUE);
        }
        readSites(Math.max(siteAt(call), 1));
    }

    private void readSites(int last) {
        line = 0;
        for (int count = Math.min(number(), last); count > 0; count--) {
            int head = number();
            line += head >>> 3 ^ -(head >> 2 & 1);
            frame = (head & 2) == 0 ? frame : reference();
            action = (head & 1) == 0 ? 0 : number();
            member = action == 0 ? 0 : reference();
            source = action == 0 ? 0 : reference();
        }
    }

    /** The innermost frame that has not been given yet, or null. */
    StackTraceElement nextFrame() {
        while (frame != 0) {
            int ownLine = line;
            next = frame;
            long method = reference();
            frame = reference();
            line = frame == 0 ? 0 : number() + FIRST_LINE;
            if (method != 0) {
                next = method;
                long owner = reference();
                String name = text(reference());
                next = owner;
                long className = reference();
                long file = reference();
                String module = text(reference());
                return new StackTraceElement(null, module, null, text(className), name, text(file), ownLine);
            }
        }
        return null;
    }

    /** Null unless this is a null check. */
    String whatWasNull() {
        if (action == 0) {
            return null;
        }
        String use =
                switch (action & ~Contract.NULL_RESULT) {
                    case Contract.NULL_INVOKE -> "invoke \"" + text(member) + "\"";
                    case Contract.NULL_READ -> "read field \"" + text(member) + "\"";
                    case Contract.NULL_ASSIGN -> "assign field \"" + text(member) + "\"";
                    case Contract.NULL_LOAD -> "load from " + text(member) + " array";
                    case Contract.NULL_STORE -> "store to " + text(member) + " array";
                    case Contract.NULL_LENGTH -> "read the array length";
                    case Contract.NULL_THROW -> "throw exception";
                    default -> "enter synchronized block";
                };
        String because = (action & Contract.NULL_RESULT) == 0 ? " because \"" : " because the return value of \"";
        return "Cannot " + use + (source == 0 ? "" : because + text(source) + "\" is null");
    }

    private String text(long place) {
        if (place == 0) {
            return null;
        }
        next = place;
        long before = reference();
        byte[] bytes = new byte[number()];
        Vm.copyBytes(null, next, bytes, Contract.ARRAY_ELEMENTS_AT, bytes.length);
        return before == 0 ? new String(bytes) : text(before).concat(new String(bytes));
    }

    private long reference() {
        long from = next;
        int distance = number();
        return distance == 0 ? 0 : from - distance;
    }

    private int number() {
        int number = 0;
        for (int shift = 0, unit = 0x80; unit >= 0x80; shift += 7) {
            unit = byteAt(next++);
            number |= (unit & 0x7f) << shift;
        }
        return number;
    }

    private static native long classAt(long call);

    private static native int functionAt(long call);

    private static native int siteAt(long call);

    private static native int byteAt(long address);
}
