package dev.winnow.cull.reflect;

/** The values of one operand, parameter, result or field. Beyond a number, texts are widened, so that loops end. */
final class Flow extends Feed<Traced> {
    private static final int MAX_EXACT_VALUES = 200;
    private static final int MAX_VALUES = 250;
    private static final int MAX_TEXT_LENGTH = 1_000;

    Flow(Agenda agenda) {
        super(agenda);
    }

    @Override
    void add(Traced value) {
        boolean isShort = value.text().length() <= MAX_TEXT_LENGTH;
        if (value.kind() != Traced.Kind.TEXT || isShort && size() < MAX_EXACT_VALUES || contains(value)) {
            super.add(value);
        } else if (isShort && !isFull()) {
            String packagePrefix = value.text().substring(0, value.text().lastIndexOf('.') + 1);
            super.add(Traced.text(NamePattern.concat(packagePrefix, NamePattern.ANY)));
        } else {
            super.add(Traced.UNKNOWN);
        }
    }

    boolean isFull() {
        return size() >= MAX_VALUES;
    }

    void include(Feed<Traced> source) {
        source.forEach(this::add);
    }
}
