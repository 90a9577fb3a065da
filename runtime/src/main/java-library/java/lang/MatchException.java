package java.lang;

/** No case of an exhaustive switch applies, or a record's accessor has thrown while a pattern was matched. JDK 17 lacks it. */
public final class MatchException extends RuntimeException {
    public MatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
