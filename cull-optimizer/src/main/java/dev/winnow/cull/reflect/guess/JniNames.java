package dev.winnow.cull.reflect.guess;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.ClassesByName;
import dev.winnow.cull.reflect.trace.Feed;
import dev.winnow.cull.reflect.trace.LiveProgram;
import dev.winnow.cull.reflect.trace.NamePattern;
import dev.winnow.cull.reflect.trace.Site;
import dev.winnow.symbols.Location;
import dev.winnow.symbols.NativeIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what JNI code finds by name. The names are the string literals of the native sources, and the strings in
 * native libraries among the resources. JNI gives classes and members in separate strings, so each member name counts
 * for each class that the code can get hold of.
 */
public final class JniNames {
    private static final List<String> LIBRARY_ENDINGS = List.of("so", "dll", "dylib", "jnilib");
    private static final int MAX_NAME_LENGTH = 2_000;

    private final LiveProgram program;
    private final ClassesByName classes;
    private final OpenSites open;
    private final List<Resource> resources;
    private final NativeIndex natives;
    private final Map<String, Reason> names = new LinkedHashMap<>();
    private final Feed<ClassInfo> held;
    private @Nullable WordFilter libraryWords;
    private @Nullable Reason libraryReason;

    public JniNames(LiveProgram program, ClassesByName classes, Guesswork guesses, NativeIndex natives) {
        this.program = program;
        this.classes = classes;
        this.open = guesses.open;
        this.resources = guesses.names.resources();
        this.natives = natives;
        this.held = new Feed<>(program.agenda);
        if (natives.contains("JNIEnv") || natives.contains("FindClass") || natives.contains("MethodID")) {
            for (Path file : natives.allFiles()) {
                readLiterals(file);
            }
            findClasses();
            findClassesNamedInParts();
            program.kept.subscribe(held::add);
        }
        keepImplementedNatives();
    }

    private void keepImplementedNatives() {
        int prefix = natives.step(natives.start(), "Java_");
        for (ClassInfo type : prefix == NativeIndex.NONE ? List.<ClassInfo>of() : program.graph.inputClasses()) {
            int state = natives.step(prefix, mangle(type.name()) + "_");
            for (MethodInfo method : state == NativeIndex.NONE ? List.<MethodInfo>of() : type.methods()) {
                int found = method.isNative() ? natives.step(state, mangle(method.name())) : NativeIndex.NONE;
                if (found != NativeIndex.NONE) {
                    String symbol = "Java_" + mangle(type.name()) + "_" + mangle(method.name());
                    program.marker.keep(method, new Reason.NamedInNative(natives.locate(found), symbol));
                }
            }
        }
    }

    /** As "Resolving Native Method Names" in the JNI specification has it. */
    private static String mangle(String name) {
        StringBuilder mangled = new StringBuilder();
        for (char c : name.toCharArray()) {
            if (c < 0x80 && Character.isLetterOrDigit(c)) {
                mangled.append(c);
            } else {
                mangled.append(
                        c == '/'
                                ? "_"
                                : c == '_'
                                        ? "_1"
                                        : "_0"
                                                + Integer.toHexString(0x10000 | c)
                                                        .substring(1));
            }
        }
        return mangled.toString();
    }

    /** Takes the text between any two quotes of a line, so that a stray quote cannot hide a name. */
    private void readLiterals(Path file) {
        byte[] text;
        try {
            text = Files.readAllBytes(file);
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
        int line = 1;
        int start = -1;
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '"') {
                if (start >= 0 && i - start <= MAX_NAME_LENGTH) {
                    String name = new String(text, start, i - start, UTF_8);
                    names.putIfAbsent(name, new Reason.NamedInNative(new Location(file, line), name));
                }
                start = i + 1;
            } else if (text[i] == '\n' || text[i] == '\r') {
                line += text[i] == '\n' && i > 0 && text[i - 1] == '\r' ? 0 : 1;
                start = -1;
            }
        }
    }

    /** Native code is given the method's arguments, and makes its result. */
    public void nativeMethodIsLive(Mark live) {
        MethodInfo method = (MethodInfo) live.item();
        Site site = Site.without(live, 0, Site.name(method.owner().name(), method.name()));
        if (libraryWords == null && open.allows(live)) {
            readLibraries(Guess.NAMED.at(site));
        }
        if (names.isEmpty() && libraryReason == null) {
            open.admit(site, OpenSites.CLASS | OpenSites.MEMBER, Guess.NAMED);
        }
        held.add(method.owner());
        program.typesIn(method.attributes(), method.descriptor()).forEach(held::add);
    }

    private void readLibraries(Reason reason) {
        WordFilter words = new WordFilter();
        libraryWords = words;
        Set<ClassInfo> named = new LinkedHashSet<>();
        for (Resource resource : resources) {
            if (LIBRARY_ENDINGS.contains(ResourceTexts.endingOf(resource))
                    || resource.name().contains(".so.")) {
                libraryReason = reason;
                ResourceTexts.read(resource, piece -> readCStrings(piece, words, named));
            }
        }
        named.forEach(type -> find(type, reason));
        if (libraryReason != null) {
            held.subscribe(this::useNamedMembers);
        }
    }

    private void readCStrings(String binary, WordFilter words, Set<ClassInfo> named) {
        int start = 0;
        for (int i = 0; i < binary.length(); i++) {
            if (binary.charAt(i) <= ' ' || binary.charAt(i) == '\uFFFD') {
                if (binary.charAt(i) == 0 && i - start > 1 && i - start <= MAX_NAME_LENGTH) {
                    words.addEndings(binary, start, i);
                    named.addAll(classesNamed(binary.substring(start, i)));
                }
                start = i + 1;
            }
        }
    }

    /** A library that was moved to another package learns the new start of its classes' names at run time. */
    private List<ClassInfo> classesNamed(String text) {
        boolean isDescriptor = text.endsWith(";") && (text.startsWith("[") || text.startsWith("L"));
        String name = isDescriptor ? text.substring(text.indexOf('L') + 1, text.length() - 1) : text;
        ClassInfo exact = program.graph.findInProgram(name);
        boolean mayBeMoved = name.indexOf('/') > 0 && name.length() > 6 && NamePattern.isExact(name);
        List<ClassInfo> moved = mayBeMoved ? classes.matching(NamePattern.ANY + name) : null;
        return moved != null ? moved : exact != null ? List.of(exact) : List.of();
    }

    /** Why a member's name or a constructor's descriptor counts as named, if it does. */
    private @Nullable Reason naming(String text) {
        Reason inSource = names.get(text);
        return inSource == null && libraryWords != null && libraryWords.mayContain(text) ? libraryReason : inSource;
    }

    private void findClasses() {
        for (Map.Entry<String, Reason> name : names.entrySet()) {
            for (ClassInfo type : classesNamed(name.getKey())) {
                find(type, name.getValue());
            }
        }
        held.subscribe(this::useNamedMembers);
    }

    /** Sources often have the package in a macro or a format: {@code PACKAGE "Bar"}, {@code "com/foo/%s"}. */
    private void findClassesNamedInParts() {
        for (ClassInfo type : program.graph.inputClasses()) {
            String name = type.name();
            int last = Math.max(name.lastIndexOf('/'), name.lastIndexOf('$'));
            Reason reason = null;
            for (int end = 1; end <= last && reason == null; end++) {
                if (name.charAt(end) == '/' || name.charAt(end) == '$') {
                    reason = startNamed(name.substring(0, end), name.charAt(end));
                }
            }
            if (reason != null && last + 1 < name.length() && natives.contains(name.substring(last + 1))) {
                find(type, reason);
            }
        }
    }

    /** A word alone is too little to go by. */
    private @Nullable Reason startNamed(String start, char separator) {
        Reason reason = names.getOrDefault(start + separator, names.get(start + separator + "%s"));
        return reason != null || start.indexOf('/') < 0 ? reason : names.get(start);
    }

    /** {@code FindClass} initializes, {@code AllocObject} needs no constructor, and {@code ThrowNew} names none. */
    private void find(ClassInfo type, Reason reason) {
        held.add(type);
        program.marker.initialize(type, reason);
        if (type.isConcrete()) {
            program.marker.instantiate(type, reason);
        }
        boolean isThrowable = type.isSubtypeOf("java/lang/Throwable");
        for (MethodInfo method : type.methods()) {
            boolean isThrown =
                    isThrowable && List.of("()V", "(Ljava/lang/String;)V").contains(method.descriptor());
            if (method.isConstructor() && (isThrown || naming("<init>") != null)) {
                program.marker.use(type, method, reason);
            }
        }
    }

    private boolean isConstructorNamed(ClassInfo type, MethodInfo constructor) {
        return constructor.owner() == type && naming(constructor.descriptor()) != null;
    }

    private void useNamedMembers(ClassInfo type) {
        for (ClassInfo declaring : type.supertypes()) {
            for (MethodInfo method : declaring.isOpaque() ? List.<MethodInfo>of() : declaring.methods()) {
                Reason reason = naming(method.name());
                if (reason != null && (!method.isConstructor() || isConstructorNamed(type, method))) {
                    program.marker.use(type, method, reason);
                }
            }
            for (FieldInfo field : declaring.isOpaque() ? List.<FieldInfo>of() : declaring.fields()) {
                Reason reason = naming(field.name());
                if (reason != null) {
                    program.marker.use(type, field, reason);
                    for (ClassInfo valueType : program.typesIn(field.attributes(), field.descriptor())) {
                        held.add(valueType);
                    }
                }
            }
        }
    }
}
