package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Questions;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the modules beyond {@code java.base} find by reflection. They keep classes and names in tables, so a module that
 * makes objects that way is taken to make each of its classes that its live code names.
 */
public final class ModuleLookups implements MarkListener {
    /** By module, the classes that its live code names and that are not made yet. */
    private final Map<String, List<ClassInfo>> named = new HashMap<>();

    private final Map<String, Reason> makers = new LinkedHashMap<>();

    /** The names of the methods that some module looks for in the class of an object. */
    private final Map<String, Reason> asked = new LinkedHashMap<>();

    private final Map<ClassInfo, String> modules = new HashMap<>();
    private final List<ClassInfo> instantiated = new ArrayList<>();
    private int searched;
    private @Nullable Marker marker;

    @Override
    public void start(Marker run) {
        marker = run;
    }

    private Marker run() {
        return Objects.requireNonNull(marker);
    }

    /** Empty for the program's classes and those of {@code java.base}. */
    private String moduleOf(ClassInfo type) {
        return !type.isOfPlatform()
                ? ""
                : modules.computeIfAbsent(type, absent -> {
                    String folder =
                            type.name().substring(0, Math.max(0, type.name().lastIndexOf('/')));
                    String module = run().graph().jdk().moduleOf(folder);
                    return module == null || module.equals("java.base") ? "" : module;
                });
    }

    @Override
    public void called(Mark caller, int bytecodeOffset, MethodInfo resolved) {
        boolean makes = resolved.name().equals("newInstance")
                && resolved.owner().name().startsWith("java/lang/")
                && !resolved.isStatic();
        boolean asks =
                resolved.name().equals("getMethod") && resolved.owner().name().equals("java/lang/Class");
        String module = makes || asks ? moduleOf(caller.item().owner()) : "";
        if (module.isEmpty()) {
            return;
        }
        Reason reason = new Reason.UsedBy(caller, bytecodeOffset);
        if (makes) {
            makers.putIfAbsent(module, reason);
        }
        for (String name : asks ? PlatformLookups.constantsOf(run(), caller).strings() : List.<String>of()) {
            if (name.chars().allMatch(Character::isJavaIdentifierPart) && asked.putIfAbsent(name, reason) == null) {
                run().questions().add(null, Questions.About.METHODS, name);
                searched = 0;
            }
        }
    }

    @Override
    public void loadedString(Mark user, int bytecodeOffset, String text) {
        boolean mayName = text.indexOf('.') > 0
                && text.indexOf(' ') < 0
                && !moduleOf(user.item().owner()).isEmpty();
        ClassInfo type = mayName ? run().graph().find(text.replace('.', '/')) : null;
        if (type != null && type.isSubtypeOf("java/util/ListResourceBundle")) {
            PlatformLookups.makeByName(run(), type.name(), new Reason.UsedBy(user, bytecodeOffset));
        } else if (type != null) {
            loadedClass(user, bytecodeOffset, type);
        }
    }

    @Override
    public void loadedClass(Mark user, int bytecodeOffset, ClassInfo type) {
        String module = moduleOf(user.item().owner());
        if (!module.isEmpty() && type.isConcrete() && moduleOf(type).equals(module)) {
            named.computeIfAbsent(module, absent -> new ArrayList<>()).add(type);
        }
    }

    @Override
    public void marked(Mark mark) {
        if (mark.kind() == Mark.Kind.INSTANTIATED) {
            instantiated.add(mark.item().owner());
        }
    }

    @Override
    public void drained() {
        makers.forEach((module, reason) -> {
            for (ClassInfo type : Objects.requireNonNullElse(named.remove(module), List.<ClassInfo>of())) {
                run().questions().add(type, Questions.About.CONSTRUCTORS, null);
                PlatformLookups.makeByName(run(), type.name(), reason);
            }
        });
        while (!asked.isEmpty() && searched < instantiated.size()) {
            instantiated.get(searched++).supertypes().forEach(this::useAsked);
        }
    }

    private void useAsked(ClassInfo type) {
        for (MethodInfo method : type.methods()) {
            Reason reason = method.isVirtual() ? asked.get(method.name()) : null;
            if (reason != null) {
                run().use(type, method, reason);
            }
        }
    }
}
