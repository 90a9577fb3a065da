package dev.winnow.cull.roots;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Suggestions;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Once the class library finds charsets by name, keeps the usual ones and those that live strings or the user name. */
public final class NamedCharsets implements MarkListener {
    private static final String ALL = "all";

    /** Its one string has a line for each charset: the class, and then the names. */
    private static final String TABLE = "sun/nio/cs/CharsetTable";

    private static final List<String> USUAL = List.of(
            "iso-8859-2",
            "iso-8859-5",
            "iso-8859-7",
            "iso-8859-9",
            "iso-8859-15",
            "koi8-r",
            "windows-1250",
            "windows-1251",
            "windows-1252");

    private final List<String> asked;
    private final Map<String, String> classesByName = new LinkedHashMap<>();
    private final List<Text> unread = new ArrayList<>();
    private @Nullable Marker marker;
    private @Nullable Mark lister;

    private record Text(String text, Mark user, int bytecodeOffset) {}

    /** @throws BadInputException if a name is no charset's */
    public NamedCharsets(List<String> asked) {
        this.asked = asked;
        for (String name : asked) {
            if (!name.equalsIgnoreCase(ALL) && !(name.matches("\\p{Alnum}[\\w.:+-]*") && Charset.isSupported(name))) {
                throw new BadInputException("unknown charset '" + name + "'"
                        + Suggestions.didYouMean(
                                name, Charset.availableCharsets().keySet()));
            }
        }
    }

    @Override
    public void start(Marker run) {
        marker = run;
    }

    @Override
    public void marked(Mark mark) {
        if (mark.kind() == Mark.Kind.LIVE
                && mark.item().name().equals("availableCharsets")
                && mark.item().owner().name().equals("java/nio/charset/Charset")) {
            lister = mark;
        }
    }

    @Override
    public void loadedString(Mark user, int bytecodeOffset, String text) {
        String owner = user.item().owner().name();
        if (owner.equals(TABLE)) {
            readTable(text);
            asked.forEach(name -> keep(name, new Reason.ImpliedBy(user, "was asked for, and is listed by")));
            USUAL.forEach(name -> keep(name, new Reason.ImpliedBy(user, "is a usual charset, and is listed by")));
        } else if (!user.item().owner().isOfPlatform() || owner.startsWith("sun/nio/cs/ext/JISAutoDetect")) {
            unread.add(new Text(text, user, bytecodeOffset));
        }
    }

    private void readTable(String table) {
        for (String line : table.split("\n")) {
            String[] words = line.split(" ");
            for (int i = 1; i < words.length; i++) {
                classesByName.put(words[i].toLowerCase(Locale.ROOT), words[0].replace('.', '/'));
            }
        }
    }

    @Override
    public void drained() {
        if (classesByName.isEmpty()) {
            return;
        }
        if (lister != null) {
            keep(ALL, new Reason.ImpliedBy(lister, "is listed by"));
            lister = null;
        }
        for (Text text : unread) {
            StringTokenizer words = new StringTokenizer(text.text(), " \t\r\n,;=\"'");
            boolean isAlone = words.countTokens() == 1;
            while (words.hasMoreTokens()) {
                String word = words.nextToken();
                if (classesByName.containsKey(word.toLowerCase(Locale.ROOT)) && (isAlone || !isPlainWord(word))) {
                    keep(word, new Reason.UsedBy(text.user(), text.bytecodeOffset()));
                }
            }
        }
        unread.clear();
    }

    /** Such as "korean" and "850", which in a sentence are no names of charsets. */
    private static boolean isPlainWord(String word) {
        return word.matches("[A-Z]?[a-z]+|[0-9]+");
    }

    private void keep(String name, Reason reason) {
        String className = classesByName.get(name.toLowerCase(Locale.ROOT));
        for (String kept : name.equalsIgnoreCase(ALL)
                ? classesByName.values()
                : className == null ? List.<String>of() : List.of(className)) {
            PlatformLookups.makeByName(Objects.requireNonNull(marker), kept, reason);
        }
    }
}
