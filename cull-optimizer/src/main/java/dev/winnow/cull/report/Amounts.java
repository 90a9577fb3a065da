package dev.winnow.cull.report;

/** A number of classes, of methods and of fields. */
public record Amounts(int classes, int methods, int fields) {
    static final Amounts NONE = new Amounts(0, 0, 0);

    static Amounts one(Kind kind) {
        return new Amounts(kind == Kind.CLASS ? 1 : 0, kind == Kind.METHOD ? 1 : 0, kind == Kind.FIELD ? 1 : 0);
    }

    int of(Kind kind) {
        return switch (kind) {
            case CLASS -> classes;
            case METHOD -> methods;
            case FIELD -> fields;
        };
    }

    long total() {
        return (long) classes + methods + fields;
    }

    Amounts plus(Amounts other) {
        return new Amounts(classes + other.classes, methods + other.methods, fields + other.fields);
    }

    /** How far each number is above the other's, if it is. */
    Amounts above(Amounts other) {
        return new Amounts(
                Math.max(0, classes - other.classes),
                Math.max(0, methods - other.methods),
                Math.max(0, fields - other.fields));
    }
}
