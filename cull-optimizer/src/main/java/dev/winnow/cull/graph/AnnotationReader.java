package dev.winnow.cull.graph;

import dev.winnow.cull.graph.Annotation.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads the annotations of one attribute table (JVMS 4.7.16 to 4.7.22). */
final class AnnotationReader {
    private static final String DEFAULT_VALUE = "java/lang/(default)";

    private final ClassData data;
    private final List<Annotation> found = new ArrayList<>(0);
    private int offset;

    /** The values of an annotation, which have names, or of an array. */
    private static final class Group {
        final boolean named;
        int left;

        Group(boolean named, int left) {
            this.named = named;
            this.left = left;
        }
    }

    private AnnotationReader(ClassData data) {
        this.data = data;
    }

    static List<Annotation> read(Attributes attributes) {
        ClassData data = attributes.data();
        AnnotationReader reader = new AnnotationReader(data);
        for (int left = data.u2(attributes.offset), next = attributes.offset + 2; left > 0; left--) {
            reader.offset = next + 6;
            reader.readAttribute(data.utf8At(next));
            next += 6 + data.s4(next + 2);
        }
        return reader.found;
    }

    private void readAttribute(String name) {
        boolean visible = name.startsWith("RuntimeVisible");
        switch (name) {
            case "RuntimeVisibleAnnotations", "RuntimeInvisibleAnnotations" -> readTable(Place.DECLARATION, visible);
            case "RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations" -> {
                for (int parameters = data.u1(offset++); parameters > 0; parameters--) {
                    readTable(Place.PARAMETER, visible);
                }
            }
            case "RuntimeVisibleTypeAnnotations" -> readTable(Place.TYPE_USE, visible);
            case "AnnotationDefault" -> readValues(DEFAULT_VALUE, Place.DEFAULT_VALUE, true, new Group(false, 1));
            default -> {}
        }
    }

    private void readTable(Place place, boolean visible) {
        for (int left = u2(); left > 0 && (place != Place.TYPE_USE || skipTarget()); left--) {
            readValues(className(), place, visible, new Group(true, u2()));
        }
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

    private void readValues(String type, Place place, boolean visible, Group outermost) {
        List<String> classes = new ArrayList<>(0);
        List<String> strings = new ArrayList<>(0);
        Deque<Group> open = new ArrayDeque<>(List.of(outermost));
        while (!open.isEmpty()) {
            Group group = open.getFirst();
            if (group.left-- == 0) {
                open.pop();
                continue;
            }
            offset += group.named ? 2 : 0;
            switch (data.u1(offset++)) {
                case 'c' -> classes.addAll(Descriptors.classNames(text()));
                case 's' -> strings.add(text());
                case '[' -> open.push(new Group(false, u2()));
                case 'e' -> {
                    classes.add(className());
                    offset += 2;
                }
                case '@' -> {
                    classes.add(className());
                    open.push(new Group(true, u2()));
                }
                default -> offset += 2;
            }
        }
        found.add(new Annotation(type, place, visible, classes, strings));
    }

    private String className() {
        List<String> names = Descriptors.classNames(text());
        return names.isEmpty() ? "" : names.get(0);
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
