package java.util.regex;

/** A regular expression is malformed, or uses something that is not implemented. */
public class PatternSyntaxException extends IllegalArgumentException {
    public PatternSyntaxException(String description, String regex, int index) {
        super(description + " near index " + index + "\n" + regex);
    }
}
