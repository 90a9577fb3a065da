package dev.winnow.ios;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Host;
import dev.winnow.cull.Program;
import dev.winnow.cull.Target;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Where a Codename One app starts: no argument names its main class, and its unit tests are loaded by name. */
record CodenameOneHost(Inputs inputs, Set<Path> generatedFiles, boolean keepUnitTests) implements Host {
    Analysis analyse(List<Path> nativeSources, Settings settings, List<Path> moreRules, boolean cull) {
        Program.Builder program = Program.builder()
                .target(Target.IOS)
                .keepEverything(!cull || !settings.cull())
                .locales(settings.locales())
                .charsets(settings.charsets());
        inputs.paths().forEach(program::input);
        nativeSources.forEach(program::nativePath);
        settings.rules().forEach(program::rules);
        moreRules.forEach(program::rules);
        return Analysis.hosted(program.build(), this);
    }

    @Override
    public String mainClass(ClassGraph graph) {
        List<String> found = new ArrayList<>();
        for (ClassInfo type : graph.inputClasses()) {
            MethodInfo main = type.data().spells("main") ? type.method("main", "([Ljava/lang/String;)V") : null;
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
