package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Descriptors;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.record.EventReader;
import dev.winnow.cull.record.RunEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What recorded runs needed of the inputs, each set in the order of first use. */
final class RecordedUses {
    final Set<MethodInfo> ran = new LinkedHashSet<>();

    /** The classes whose files were read. Code may have been copied from them, and run elsewhere. */
    final Set<ClassInfo> read = new LinkedHashSet<>();

    /** What reflection found, and what classes outside the inputs link to. */
    final Set<Item> found = new LinkedHashSet<>();

    /** The methods that ran in a class of the inputs' names, and that the inputs lack. */
    final Set<String> strangers = new TreeSet<>();

    private final ClassGraph graph;

    RecordedUses(ClassGraph graph, List<Path> files) {
        this.graph = graph;
        for (Path file : files) {
            Jvm jvm = new Jvm();
            EventReader.read(file, jvm::add);
            jvm.finish();
        }
    }

    /** A JVM takes {@code java.*} from its own library, whatever the inputs hold under those names. */
    static @Nullable ClassInfo input(ClassGraph graph, String name) {
        ClassInfo type = graph.findInProgram(name);
        return type != null && type.isInput() && !name.startsWith("java/") ? type : null;
    }

    private final class Jvm {
        private final Set<ClassInfo> loaded = new LinkedHashSet<>();
        private final Set<String> referredTo = new HashSet<>();
        private final Map<String, List<String>> supertypesOfOutsiders = new HashMap<>();
        private final Set<RunEvent> referencesOfOutsiders = new LinkedHashSet<>();

        /** Reversed, since a linker lets a string stand for all that end it. */
        private final NavigableSet<String> reversedWords = new TreeSet<>();

        private String lastLoaded = "";
        private boolean isOutsider;

        void add(RunEvent event) {
            ClassInfo type = input(graph, event.owner());
            switch (event.kind()) {
                case LOADED -> {
                    lastLoaded = event.owner();
                    isOutsider = type == null;
                    if (type != null) {
                        loaded.add(type);
                    }
                }
                case EXTENDS -> {
                    if (isOutsider) {
                        supertypesOfOutsiders
                                .computeIfAbsent(lastLoaded, name -> new ArrayList<>())
                                .add(event.owner());
                    }
                }
                case REFERS -> {
                    if (type != null && !event.owner().equals(lastLoaded)) {
                        referredTo.add(event.owner());
                    }
                    if (isOutsider) {
                        referencesOfOutsiders.add(event);
                    }
                }
                case FOUND -> found.addAll(resolve(event));
                case RAN -> {
                    MethodInfo method = type == null ? null : type.method(event.name(), event.descriptor());
                    if (method != null) {
                        ran.add(method);
                    } else if (type != null && !event.name().matches("\\$.*|<clinit>")) {
                        // Those two are what other agents add.
                        strangers.add(type + "." + event.name());
                    }
                }
                case WORD -> reversedWords.add(reversed(event.name()));
                case READ -> {
                    if (type != null) {
                        read.add(type);
                    }
                }
            }
        }

        void finish() {
            for (RunEvent reference : referencesOfOutsiders) {
                resolve(reference).stream()
                        .filter(item -> loaded.contains(item.owner()))
                        .forEach(found::add);
            }
            if (!reversedWords.isEmpty()) {
                addWhatNativeCodeMayLookUp();
            }
            // The JVM loads a class only for one that refers to it, so something asked for these by name.
            loaded.stream().filter(type -> !referredTo.contains(type.name())).forEach(found::add);
        }

        /** Native code can get hold of a class that it names or has methods in, and of those in their signatures. */
        private void addWhatNativeCodeMayLookUp() {
            Set<ClassInfo> held = new LinkedHashSet<>();
            for (ClassInfo type : loaded) {
                if (reversedWords.contains(
                        reversed(type.name().substring(type.name().lastIndexOf('/') + 1)))) {
                    held.addAll(type.supertypes());
                }
                for (MethodInfo method : type.methods()) {
                    if (method.isNative()) {
                        found.add(method);
                        held.addAll(type.supertypes());
                        Descriptors.classNames(method.descriptor()).stream()
                                .map(name -> input(graph, name))
                                .filter(Objects::nonNull)
                                .forEach(named -> held.addAll(named.supertypes()));
                    }
                }
            }
            held.retainAll(loaded);
            for (ClassInfo type : held) {
                found.add(type);
                type.members().stream()
                        .filter(member -> member.name().equals("<init>") || endsAWord(member.name()))
                        .forEach(found::add);
            }
        }

        private boolean endsAWord(String name) {
            String word = reversedWords.ceiling(reversed(name));
            return word != null && word.startsWith(reversed(name));
        }

        private static String reversed(String text) {
            return new StringBuilder(text).reverse().toString();
        }

        /** A class outside the inputs may inherit the member from one inside. */
        private List<Item> resolve(RunEvent event) {
            List<Item> items = new ArrayList<>();
            List<String> owners = new ArrayList<>(List.of(event.owner()));
            for (int next = 0; next < owners.size(); next++) {
                ClassInfo type = input(graph, owners.get(next));
                Item item = type == null ? null : resolveIn(type, event.name(), event.descriptor());
                if (item != null && item.isInput()) {
                    items.add(item);
                } else if (!event.name().isEmpty() && !event.name().startsWith("<")) {
                    supertypesOfOutsiders.getOrDefault(owners.get(next), List.of()).stream()
                            .filter(name -> !owners.contains(name))
                            .forEach(owners::add);
                }
            }
            return items;
        }

        private @Nullable Item resolveIn(ClassInfo type, String name, String descriptor) {
            if (name.isEmpty()) {
                return type;
            }
            return descriptor.startsWith("(")
                    ? graph.linker().resolveMethod(type, name, descriptor)
                    : graph.linker().resolveField(type, name, descriptor);
        }
    }
}
