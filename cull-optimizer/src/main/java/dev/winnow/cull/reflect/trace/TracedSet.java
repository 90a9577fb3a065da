package dev.winnow.cull.reflect.trace;

/** The values of one step. Their number is bounded, so that loops end and each edge carries a bounded amount. */
final class TracedSet extends Feed<Traced> {
    private static final int MAX_VALUES = 250;
    private static final int MAX_PATTERNS = 12;
    private static final int MAX_TEXT_LENGTH = 300;

    private int patterns;

    TracedSet(Agenda agenda) {
        super(agenda);
    }

    @Override
    public void add(Traced value) {
        int size = size();
        boolean isPattern = value.form() == Traced.Form.TEXT && !NamePattern.isExact(value.text());
        boolean isTooMuch = size >= MAX_VALUES
                || isPattern && patterns >= MAX_PATTERNS
                || value.text().length() > MAX_TEXT_LENGTH;
        super.add(isTooMuch ? Traced.UNKNOWN : value);
        patterns += isPattern ? size() - size : 0;
    }

    void include(Feed<Traced> source) {
        source.subscribe(this::add);
    }
}
