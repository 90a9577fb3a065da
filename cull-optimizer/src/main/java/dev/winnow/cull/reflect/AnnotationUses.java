package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads the annotations that are visible at run time from one attribute table (JVMS 4.7.16 to 4.7.22). */
final class AnnotationUses {
    static final String VISIBLE = "RuntimeVisibleAnnotations";
    static final String ON_PARAMETERS = "RuntimeVisibleParameterAnnotations";

    /** The type under which an element's default value is reported. It names no class. */
    private static final String DEFAULT_VALUE = "java/lang/(default)";

    private final ClassData data;
    private final List<Use> uses = new ArrayList<>(0);
    private int offset;

    /** @param classes the class values, and the types of the enum values and nested annotations */
    record Use(String type, List<String> classes, List<String> strings) {}

    /** The values of an annotation, which have names, or of an array. */
    private static final class Group {
        final boolean named;
        int left;

        Group(boolean named, int left) {
            this.named = named;
            this.left = left;
        }
    }

    private AnnotationUses(ClassData data) {
        this.data = data;
    }

    static List<Use> of(Attributes attributes) {
        AnnotationUses reader = new AnnotationUses(attributes.data());
        try {
            reader.read(attributes);
        } catch (RuntimeException e) {
            throw attributes.data().malformed(e);
        }
        return reader.uses;
    }

    private void read(Attributes attributes) {
        if (seek(attributes, VISIBLE)) {
            readAnnotations();
        }
        if (seek(attributes, ON_PARAMETERS)) {
            for (int parameters = data.u1(offset++); parameters > 0; parameters--) {
                readAnnotations();
            }
        }
        if (seek(attributes, "RuntimeVisibleTypeAnnotations")) {
            for (int left = u2(); left > 0 && skipTarget(); left--) {
                readAnnotation();
            }
        }
        if (seek(attributes, "AnnotationDefault")) {
            readValues(DEFAULT_VALUE, new Group(false, 1));
        }
    }

    private boolean seek(Attributes attributes, String name) {
        offset = attributes.find(name);
        return offset != Attributes.ABSENT;
    }

    /** Skips a type annotation's target and path. A target in code, which some compilers misplace, ends the table. */
    private boolean skipTarget() {
        int target = data.u1(offset++);
        offset += switch (target) {
            case 0x00, 0x01, 0x16 -> 1;
            case 0x10, 0x11, 0x12, 0x17 -> 2;
            default -> 0;
        };
        offset += 1 + 2 * data.u1(offset);
        return target <= 0x17;
    }

    private void readAnnotations() {
        for (int left = u2(); left > 0; left--) {
            readAnnotation();
        }
    }

    private void readAnnotation() {
        String type = className();
        readValues(type, new Group(true, u2()));
    }

    private void readValues(String type, Group outermost) {
        Use use = new Use(type, new ArrayList<>(0), new ArrayList<>(0));
        uses.add(use);
        Deque<Group> open = new ArrayDeque<>(List.of(outermost));
        while (!open.isEmpty()) {
            Group group = open.getFirst();
            if (group.left-- == 0) {
                open.pop();
                continue;
            }
            offset += group.named ? 2 : 0;
            switch (data.u1(offset++)) {
                case 'c' -> use.classes().add(className());
                case 's' -> use.strings().add(text());
                case '[' -> open.push(new Group(false, u2()));
                case 'e' -> {
                    use.classes().add(className());
                    offset += 2;
                }
                case '@' -> {
                    use.classes().add(className());
                    open.push(new Group(true, u2()));
                }
                default -> offset += 2;
            }
        }
    }

    /** The class in a descriptor, or in that of an array. */
    private String className() {
        String descriptor = text();
        return descriptor.substring(descriptor.indexOf('L') + 1, Math.max(descriptor.indexOf(';'), 0));
    }

    private String text() {
        offset += 2;
        return data.utf8At(offset - 2);
    }

    private int u2() {
        offset += 2;
        return data.u2(offset - 2);
    }
}
