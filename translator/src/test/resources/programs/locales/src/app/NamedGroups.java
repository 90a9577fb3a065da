// A named group has a text and a position.
package app;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class NamedGroups {
    public static void main(String[] args) {
        Matcher match = Pattern.compile("(?<count>\\d+) (?<unit>kg|g)").matcher("flour 250 g");
        System.out.println(match.find() + " " + match.group("count") + " " + match.group("unit"));
        System.out.println(match.start("count") + " " + match.end("count"));
    }
}
