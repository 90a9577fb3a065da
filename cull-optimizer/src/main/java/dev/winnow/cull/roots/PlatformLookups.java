package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Questions;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * What a platform's class library finds by name in its own classes, with constants of the calling method. That is
 * all that {@code java.base} needs, and {@link ModuleLookups} has the rest. What the library finds for the program is
 * decided where the program calls it.
 */
public final class PlatformLookups implements MarkListener {
    private final List<Mark> enums = new ArrayList<>();
    private @Nullable Marker marker;
    private boolean listsConstants;

    @Override
    public void start(Marker run) {
        marker = run;
    }

    @Override
    public void called(Mark caller, int bytecodeOffset, MethodInfo resolved) {
        if (!caller.item().owner().isOfPlatform()) {
            return;
        }
        Marker run = Objects.requireNonNull(marker);
        Reason reason = new Reason.UsedBy(caller, bytecodeOffset);
        switch (resolved.name()) {
            case "objectFieldOffset", "findVarHandle", "findStaticVarHandle", "newUpdater", "getDeclaredField" -> {
                Constants constants = constantsOf(run, caller);
                for (ClassInfo type : constants.classes) {
                    for (FieldInfo field : type.fields()) {
                        if (constants.strings.contains(field.name())) {
                            run.use(type, field, reason);
                        }
                    }
                }
            }
            case "findStatic", "findVirtual", "getMethod", "getDeclaredMethod" -> {
                Constants constants = constantsOf(run, caller);
                for (ClassInfo type : constants.classes) {
                    for (MethodInfo method : type.methods()) {
                        if (constants.strings.contains(method.name())) {
                            run.questions().add(type, Questions.About.METHODS, method.name());
                            run.use(type, method, reason);
                        }
                    }
                }
            }
            case "ensureClassInitialized", "ensureInitialized" ->
                constantsOf(run, caller).classes.forEach(type -> run.initialize(type, reason));
            case "forName" -> {
                for (String name : resolved.owner().name().equals("java/lang/Class")
                        ? constantsOf(run, caller).strings
                        : List.<String>of()) {
                    ClassInfo type = run.graph().find(name.replace('.', '/'));
                    if (type != null) {
                        run.initialize(type, reason);
                    }
                }
            }
            case "make" -> {
                for (String name : resolved.owner().name().equals("java/lang/Vm")
                        ? constantsOf(run, caller).strings
                        : List.<String>of()) {
                    makeByName(run, name.replace('.', '/'), reason);
                }
            }
            case "constantsOf" -> listsConstants = true;
            default -> {}
        }
    }

    /** Keeps what {@code Vm.make} needs of a class, if there is one. */
    static void makeByName(Marker run, String className, Reason reason) {
        ClassInfo type = run.graph().find(className);
        MethodInfo constructor = type == null ? null : type.method("<init>", "()V");
        if (type != null && constructor != null) {
            run.use(type, constructor, reason);
        }
    }

    /** The classes include the method's own. */
    record Constants(List<ClassInfo> classes, List<String> strings) {}

    static Constants constantsOf(Marker run, Mark method) {
        Constants found = new Constants(new ArrayList<>(List.of(method.item().owner())), new ArrayList<>());
        Code code =
                Objects.requireNonNull(((MethodInfo) method.item()).attributes().code());
        ClassData data = code.data();
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            int index = code.u1(pc) == Opcodes.LDC ? code.u1(pc + 1) : code.u1(pc) == Code.LDC_W ? code.u2(pc + 1) : 0;
            ClassInfo type =
                    data.tag(index) == ClassData.CLASS_TAG ? run.graph().find(data.className(index)) : null;
            if (type != null) {
                found.classes.add(type);
            } else if (data.tag(index) == ClassData.STRING_TAG) {
                found.strings.add(data.string(index));
            }
        }
        return found;
    }

    @Override
    public void marked(Mark mark) {
        if (mark.kind() == Mark.Kind.INITIALIZED && mark.item().has(Opcodes.ACC_ENUM)) {
            enums.add(mark);
        }
    }

    /** The library's bundles of messages are classes in packages named {@code resources}. */
    @Override
    public void loadedString(Mark user, int bytecodeOffset, String text) {
        Marker run = Objects.requireNonNull(marker);
        ClassInfo type = user.item().owner().isOfPlatform() && text.contains(".resources.")
                ? run.graph().find(text.replace('.', '/'))
                : null;
        if (type != null && type.isSubtypeOf("java/util/ListResourceBundle")) {
            makeByName(run, type.name(), new Reason.UsedBy(user, bytecodeOffset));
        }
    }

    @Override
    public void loadedClass(Mark user, int bytecodeOffset, ClassInfo type) {
        if (type.has(Opcodes.ACC_ENUM) && user.item().owner().isOfPlatform()) {
            Objects.requireNonNull(marker).initialize(type, new Reason.UsedBy(user, bytecodeOffset));
        }
    }

    /** The library lists the constants of whatever enum it is handed, as for an {@code EnumSet}. */
    @Override
    public void drained() {
        if (listsConstants) {
            for (Mark initialized : enums) {
                ClassInfo type = initialized.item().owner();
                MethodInfo values = type.method("values", "()[L" + type.name() + ";");
                if (values != null) {
                    Objects.requireNonNull(marker)
                            .enter(values, new Reason.ImpliedBy(initialized, "lists the constants of"));
                }
            }
            enums.clear();
        }
    }
}
