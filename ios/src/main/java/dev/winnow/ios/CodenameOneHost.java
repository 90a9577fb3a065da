package dev.winnow.ios;

import dev.winnow.cull.Host;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;

/** Where a Codename One app starts: no argument names its main class, and its unit tests are loaded by name. */
record CodenameOneHost(Inputs inputs, boolean keepUnitTests) implements Host {
    private static final int MAIN_IN_ASCII = 0x6D61696E;

    @Override
    public String mainClass(ClassGraph graph) {
        List<String> found = new ArrayList<>();
        for (ClassInfo type : graph.inputClasses()) {
            MethodInfo main = spellsMain(type.data()) ? type.method("main", "([Ljava/lang/String;)V") : null;
            if (main != null && main.isStatic()) {
                found.add(type.toString());
            }
        }
        if (found.isEmpty()) {
            throw new BadInputException("no main class: none of the inputs' classes has a static void main(String[])");
        }
        if (found.size() > 1) {
            throw new BadInputException("several main classes: " + String.join(" and ", found)
                    + "\n  an iOS app has one; remove or rename the other main methods");
        }
        return found.get(0);
    }

    @Override
    public List<MarkListener> roots() {
        return keepUnitTests ? List.of(new UnitTests()) : List.of();
    }

    /** Spares reading the methods of the many classes that nothing will reach. */
    private static boolean spellsMain(ClassData data) {
        ClassReader pool = data.reader();
        for (int index = 1; index < pool.getItemCount(); index++) {
            int item = pool.getItem(index);
            if (data.tag(index) == ClassData.UTF8_TAG && data.u2(item) == 4 && data.s4(item + 2) == MAIN_IN_ASCII) {
                return true;
            }
        }
        return false;
    }

    private static final class UnitTests implements MarkListener {
        private static final List<String> SUPERTYPES =
                List.of("com/codename1/testing/UnitTest", "com/codename1/testing/AbstractTest");

        @Override
        public void start(Marker marker) {
            Reason reason = new Reason.NeededByRuntime("the unit tests, since saveUnitTests is on");
            for (String name : SUPERTYPES) {
                ClassInfo test = marker.graph().findInProgram(name);
                for (ClassInfo type : marker.graph().inputClasses()) {
                    if (test != null && type.isSubtypeOf(test)) {
                        marker.useAll(type, reason);
                    }
                }
            }
        }
    }
}
