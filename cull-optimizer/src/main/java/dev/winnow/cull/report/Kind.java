package dev.winnow.cull.report;

/** The three kinds of item that a report counts. */
public enum Kind {
    CLASS("class", "classes"),
    METHOD("method", "methods"),
    FIELD("field", "fields");

    final String singular;
    final String plural;

    Kind(String singular, String plural) {
        this.singular = singular;
        this.plural = plural;
    }

    String noun(long count) {
        return count == 1 ? singular : plural;
    }
}
