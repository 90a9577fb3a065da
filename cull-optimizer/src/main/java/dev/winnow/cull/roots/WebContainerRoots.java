package dev.winnow.cull.roots;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the container of a war uses in it, by the specifications of Jakarta EE and of Java EE before it. */
public final class WebContainerRoots implements MarkListener {
    private static final Pattern DESCRIPTOR =
            Pattern.compile("(WEB-INF/|META-INF/(?!maven/)).*\\.(xml|tld)|META-INF/services/(javax|jakarta)\\..*");
    private static final Pattern PAGE = Pattern.compile(".*\\.(jsp[xf]?|tag[xf]?|xhtml)");
    private static final Pattern ASKS_FOR_BEANS = Pattern.compile("(WEB|META)-INF/(beans|ejb-jar|faces-config)\\.xml");
    private static final Pattern DOTTED_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]+");
    private static final Pattern ACCESSOR = Pattern.compile("(?:get|set|is)(.+)");

    /** Each start of a name is noted, which costs the square of their number. */
    private static final int MAX_WORDS_IN_A_NAME = 256;

    private final Inputs inputs;

    /** The words and dotted names of the descriptors and pages, each with the first file that has it. */
    private final Map<String, Reason> words = new HashMap<>();

    /** In lower case, since a property is spelled both ways. */
    private final Map<String, Reason> wordsOfPages = new HashMap<>();

    private final Map<Path, Reason> wholeParts = new HashMap<>();

    /** The types whose subtypes, and the annotations whose bearers, an initializer asks to be handed. */
    private final Map<String, Reason> handled = new HashMap<>();

    private final Set<ClassInfo> used = new HashSet<>();
    private @Nullable Marker marker;

    public WebContainerRoots(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public void start(Marker started) {
        marker = started;
        ClassGraph graph = started.graph();
        inputs.resources().forEach(this::read);
        graph.inputClasses().forEach(type -> readAnnotations(type, graph));
        for (ClassInfo type : graph.inputClasses()) {
            Reason reason = whyUsed(type);
            for (ClassInfo level : reason == null ? List.<ClassInfo>of() : type.supertypes()) {
                if (!level.isOpaque() && used.add(level)) {
                    started.useAll(level, Objects.requireNonNull(reason));
                }
            }
        }
    }

    /** A page is compiled when it is first asked for, and can then use any member of the objects that it is given. */
    @Override
    public void marked(Mark mark) {
        if (!wordsOfPages.isEmpty() && mark.kind() == Mark.Kind.KEPT && mark.item() instanceof ClassInfo type) {
            for (Member member : type.members()) {
                String name = member.name().toLowerCase(Locale.ROOT);
                Matcher accessor = ACCESSOR.matcher(name);
                Reason reason = wordsOfPages.getOrDefault(
                        name, accessor.matches() ? wordsOfPages.get(accessor.group(1)) : null);
                if (reason != null && !member.isPrivate()) {
                    Objects.requireNonNull(marker).use(type, member, reason);
                }
            }
        }
    }

    private void read(Resource resource) {
        boolean isPage = PAGE.matcher(resource.name()).matches();
        if (!isPage && !DESCRIPTOR.matcher(resource.name()).matches()) {
            return;
        }
        Reason reason = new Reason.NamedInResource(resource.location());
        if (ASKS_FOR_BEANS.matcher(resource.name()).matches()) {
            Path part = resource.name().startsWith("WEB")
                    ? inputs.nestedIn(resource.input(), "WEB-INF/classes/")
                    : resource.input();
            wholeParts.putIfAbsent(part, reason);
        }
        // The zeros of UTF-16 count as ignorable parts of a name.
        String text = new String(resource.bytes(), StandardCharsets.UTF_8).replace("\0", "");
        for (Matcher name = DOTTED_NAME.matcher(text); name.find(); ) {
            StringJoiner dotted = new StringJoiner("/");
            for (String word : name.group().split("[.$]", MAX_WORDS_IN_A_NAME)) {
                words.putIfAbsent(word, reason);
                words.putIfAbsent(dotted.add(word).toString(), reason);
                if (isPage) {
                    wordsOfPages.putIfAbsent(word.toLowerCase(Locale.ROOT), reason);
                }
            }
        }
    }

    private void readAnnotations(ClassInfo type, ClassGraph graph) {
        for (Annotation annotation : annotations(type)) {
            String api = api(annotation.type());
            if (api.equals("servlet/annotation/HandlesTypes")) {
                annotation.classes().forEach(name -> handled.putIfAbsent(name, foundIn(type)));
            } else if (!api.isEmpty()
                    && !isEndpoint(api)
                    && !api.startsWith("annotation/")
                    && graph.findInProgram(annotation.type()) == null) {
                // Beans, entities and REST resources: the container reflects on them, and on all that they hand it.
                wholeParts.putIfAbsent(file(type).input(), foundIn(type));
            }
        }
        if (!wordsOfPages.isEmpty()
                && !type.isInterface()
                && type.supertypes().stream()
                        .anyMatch(level -> api(level.name()).equals("servlet/jsp/JspPage"))) {
            // The war brings its own compiler of pages, whose output calls this jar.
            wholeParts.putIfAbsent(file(type).input(), foundIn(type));
        }
    }

    private @Nullable Reason whyUsed(ClassInfo type) {
        String name = type.name();
        int slash = name.lastIndexOf('/');
        Reason reason = wholeParts.get(file(type).input());
        if (reason == null && (slash < 0 || words.containsKey(name.substring(0, slash)))) {
            // A page may import a whole package, so the two halves of a name need not stand together.
            reason = words.get(name.substring(Math.max(slash, name.lastIndexOf('$')) + 1));
        }
        List<String> marks = new ArrayList<>(type.missingSupertypes());
        for (ClassInfo level : type.supertypes()) {
            marks.add(level.name());
            marks.addAll(level.missingSupertypes());
            if (!level.isOpaque()) {
                annotations(level).forEach(annotation -> marks.add(annotation.type()));
            }
        }
        for (String mark : marks) {
            reason = reason != null ? reason : isEndpoint(api(mark)) ? foundIn(type) : handled.get(mark);
        }
        boolean servesPages = !wordsOfPages.isEmpty() && api(name).matches("(servlet|el)/.*");
        return reason == null && servesPages ? foundIn(type) : reason;
    }

    /** An annotation or supertype by which the container finds a class. */
    private static boolean isEndpoint(String api) {
        return api.startsWith("servlet/annotation/")
                || api.startsWith("websocket/")
                || api.equals("ws/rs/core/Application");
    }

    /** The name below {@code jakarta} or {@code javax}; empty for any other. */
    private static String api(String name) {
        return name.startsWith("jakarta/") || name.startsWith("javax/") ? name.substring(name.indexOf('/') + 1) : "";
    }

    private static List<Annotation> annotations(ClassInfo type) {
        return type.data().attributes().annotations().stream()
                .filter(Annotation::visible)
                .toList();
    }

    private static Reason foundIn(ClassInfo type) {
        return new Reason.NamedInResource(file(type).location());
    }

    private static ClassFile file(ClassInfo type) {
        return Objects.requireNonNull(type.file());
    }
}
