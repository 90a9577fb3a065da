package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the languages that a program names, for {@link LocaleBundles} to keep. Short words such as "to" and "id" are
 * languages too, so one without a region counts only in a class that makes locales from text, or calls one that does.
 */
public final class NamedLocales implements MarkListener {
    private static final String LOCALE = "java/util/Locale";

    /** The constants of {@code Locale}, but for those that the JDK's base always has. */
    private static final String CONSTANTS = "UK=en CANADA=en FRENCH=fr FRANCE=fr CANADA_FRENCH=fr GERMAN=de GERMANY=de "
            + "ITALIAN=it ITALY=it JAPANESE=ja JAPAN=ja KOREAN=ko KOREA=ko CHINESE=zh SIMPLIFIED_CHINESE=zh "
            + "TRADITIONAL_CHINESE=zh CHINA=zh PRC=zh TAIWAN=zh";

    private final Pattern tag = Pattern.compile(
            "([a-z]{2,3})([-_](?:[A-Z][a-z]{3}|[A-Z]{2}|419|[01]\\d\\d|u)\\b[\\w#.@-]*|_[A-Z]{2}_\\w+)?");
    private final List<String> asked;
    private final List<Resource> resources;
    private final List<Text> unread = new ArrayList<>();
    private final Map<ClassInfo, List<Text>> unreadWords = new LinkedHashMap<>();
    private final Set<ClassInfo> makers = new HashSet<>();
    private final Set<MethodInfo> makingMethods = new HashSet<>();
    private final Map<MethodInfo, Set<ClassInfo>> callers = new HashMap<>();
    private @Nullable LocaleBundles bundles;
    private @Nullable Map<String, List<String>> translations;

    private record Text(String text, Mark user, int bytecodeOffset) {
        Reason reason() {
            return new Reason.UsedBy(user, bytecodeOffset);
        }
    }

    public NamedLocales(List<String> asked, List<Resource> resources) {
        this.asked = asked;
        this.resources = resources;
    }

    @Override
    public void start(Marker marker) {
        bundles = new LocaleBundles(marker, asked);
    }

    private LocaleBundles bundles() {
        return Objects.requireNonNull(bundles);
    }

    @Override
    public void marked(Mark mark) {
        if (mark.kind() == Mark.Kind.LIVE && mark.item().owner().name().equals(LocaleBundles.READER)) {
            bundles().addReader(mark);
        }
    }

    @Override
    public void read(Mark user, int bytecodeOffset, FieldInfo field) {
        if (field.isStatic()
                && field.owner().name().equals(LOCALE)
                && !user.item().owner().isOfPlatform()) {
            for (String constant : CONSTANTS.split(" ")) {
                if (constant.startsWith(field.name() + "=")) {
                    unread.add(new Text(constant.substring(constant.indexOf('=') + 1) + "-001", user, bytecodeOffset));
                }
            }
        }
    }

    @Override
    public void loadedString(Mark user, int bytecodeOffset, String text) {
        if (!user.item().owner().isOfPlatform()) {
            unread.add(new Text(text, user, bytecodeOffset));
        }
    }

    @Override
    public void called(Mark caller, int bytecodeOffset, MethodInfo resolved) {
        ClassInfo user = caller.item().owner();
        if (user.isOfPlatform() || !resolved.descriptor().contains("Ljava/lang/String;")) {
            return;
        }
        if (makesLocale(resolved)) {
            makers.add(user);
            makingMethods.add((MethodInfo) caller.item());
        } else if (!resolved.owner().isOfPlatform() && resolved.owner() != user) {
            callers.computeIfAbsent(resolved, method -> new HashSet<>()).add(user);
        }
    }

    private static boolean makesLocale(MethodInfo method) {
        return method.descriptor().endsWith(")L" + LOCALE + ";")
                || method.descriptor().endsWith(")L" + LOCALE + "$Builder;")
                || method.isConstructor() && method.owner().name().startsWith(LOCALE);
    }

    @Override
    public void drained() {
        if (!bundles().isRead()) {
            return;
        }
        for (Text text : unread) {
            read(text);
        }
        unread.clear();
        makingMethods.forEach(method -> makers.addAll(callers.getOrDefault(method, Set.of())));
        unreadWords.forEach((user, words) -> {
            if (makers.contains(user)) {
                words.forEach(word -> bundles().addLanguage(word.text(), word.reason()));
                words.clear();
            }
        });
    }

    /** A text names locales if it is one tag or a list of them, or the base name of the inputs' translations. */
    private void read(Text text) {
        for (String language : translations().getOrDefault(text.text().replace('.', '/'), List.of())) {
            bundles().addLanguage(language, text.reason());
        }
        Matcher first = tag.matcher(text.text());
        if (!first.lookingAt()) {
            return;
        }
        List<Matcher> words =
                List.of(text.text().split("[ ,;|]+")).stream().map(tag::matcher).toList();
        for (Matcher word : words.stream().allMatch(Matcher::matches) ? words : List.<Matcher>of()) {
            if (word.group(2) != null) {
                bundles().addLanguage(word.group(1), text.reason());
            } else {
                unreadWords
                        .computeIfAbsent(text.user().item().owner(), user -> new ArrayList<>())
                        .add(new Text(word.group(1), text.user(), text.bytecodeOffset()));
            }
        }
    }

    private Map<String, List<String>> translations() {
        if (translations == null) {
            translations = new HashMap<>();
            Pattern translation = Pattern.compile("(.+?)_([a-z]{2,3})(_[A-Z]\\w+)?\\.properties");
            for (Resource resource : resources) {
                Matcher name = translation.matcher(resource.name());
                if (resource.name().endsWith(".properties") && name.matches()) {
                    translations
                            .computeIfAbsent(name.group(1), base -> new ArrayList<>())
                            .add(name.group(2));
                }
            }
        }
        return translations;
    }
}
