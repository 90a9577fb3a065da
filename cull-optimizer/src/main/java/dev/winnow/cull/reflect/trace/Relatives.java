package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.InnerClass;
import java.util.ArrayList;
import java.util.List;

/** The program's classes that a method of {@code Class} leads to. */
public final class Relatives {
    private Relatives() {}

    public static List<ClassInfo> of(LiveProgram program, ClassInfo type, ClassFlow.Source source) {
        return of(
                program,
                type,
                source == ClassFlow.Source.SUPERTYPES
                        ? "getSuperclass"
                        : source == ClassFlow.Source.NESTED ? "getDeclaredClasses" : "");
    }

    public static List<ClassInfo> of(LiveProgram program, ClassInfo type, String method) {
        List<String> names = new ArrayList<>();
        Attributes attributes = type.data().attributes();
        switch (method) {
            case "getSuperclass", "getInterfaces" ->
                type.supertypes().forEach(supertype -> names.add(supertype.name()));
            case "getNestMembers" -> names.addAll(attributes.classNames("NestMembers"));
            case "getPermittedSubclasses" -> names.addAll(attributes.classNames("PermittedSubclasses"));
            case "getClasses", "getDeclaredClasses" -> {
                for (ClassInfo outer : method.equals("getClasses") ? type.supertypes() : List.of(type)) {
                    for (InnerClass inner :
                            outer.isOpaque() ? List.<InnerClass>of() : InnerClass.listedIn(outer.data())) {
                        if (outer.name().equals(inner.outerName())) {
                            names.add(inner.name());
                        }
                    }
                }
            }
            default -> {
                for (int end = type.name().indexOf('$');
                        end >= 0;
                        end = type.name().indexOf('$', end + 1)) {
                    names.add(type.name().substring(0, end));
                }
            }
        }
        List<ClassInfo> relatives = new ArrayList<>();
        for (String name : names) {
            ClassInfo relative = program.graph.findInProgram(name);
            if (relative != null) {
                relatives.add(relative);
            }
        }
        return relatives;
    }
}
