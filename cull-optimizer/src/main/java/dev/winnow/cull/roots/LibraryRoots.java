package dev.winnow.cull.roots;

import dev.winnow.cull.graph.Annotation;
import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.Descriptors;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.work.Parallel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * What one class of an opaque library names in the inputs, as a logging facade names its binding. Any of a library's
 * code may run, and may reflect on any class that it spells out as a string or a literal. Immutable once found.
 */
public final class LibraryRoots {
    private record Reference(ClassInfo named, Member member) {}

    private final ClassGraph graph;
    private final Resource file;
    private final List<ClassInfo> named = new ArrayList<>(0);
    private final List<ClassInfo> spelledOut = new ArrayList<>(0);
    private final List<ClassInfo> extended = new ArrayList<>(0);
    private final List<Reference> references = new ArrayList<>(0);

    private LibraryRoots(ClassGraph graph, Resource file) {
        this.graph = graph;
        this.file = file;
        ClassData data = ClassData.ofLibrary(file);
        if (data != null && graph.findInProgram(data.name()) == null) {
            read(data);
        }
    }

    /** One for each of the libraries' classes that names an input. */
    public static List<LibraryRoots> find(ClassGraph graph) {
        List<Resource> files = graph.thirdPartyClasses();
        LibraryRoots[] all = new LibraryRoots[files.size()];
        Parallel.forEach(all.length, i -> all[i] = new LibraryRoots(graph, files.get(i)));
        List<LibraryRoots> found = new ArrayList<>(List.of(all));
        found.removeIf(roots -> roots.named.isEmpty() && roots.spelledOut.isEmpty());
        return found;
    }

    private void read(ClassData data) {
        addAll(extended, data.supertypeNames());
        for (String descriptor : data.memberDescriptors()) {
            addAll(named, Descriptors.classNames(descriptor));
        }
        for (int index = 1; index < data.constantCount(); index++) {
            switch (data.tag(index)) {
                case ClassData.STRING_TAG -> {
                    // A single word is too often some other text.
                    String text = data.string(index);
                    if (text.indexOf('.') > 0) {
                        add(spelledOut, text.replace('.', '/'));
                    }
                }
                case ClassData.FIELD_TAG, ClassData.METHOD_TAG, ClassData.INTERFACE_METHOD_TAG ->
                    addReference(data, index);
                default -> addAll(named, data.classesIn(index));
            }
        }
        if (!named.isEmpty()) {
            addLiterals(data.attributes());
            data.members().forEach(this::addLiterals);
        }
    }

    /** The classes that a declaration has as {@code Class} objects: as or in its annotations, and in its code. */
    private void addLiterals(Attributes declaration) {
        for (Annotation annotation : declaration.annotations()) {
            if (annotation.visible() && annotation.place() != Annotation.Place.TYPE_USE) {
                add(spelledOut, annotation.type());
                addAll(spelledOut, annotation.classes());
            }
        }
        Code code = declaration.code();
        for (int pc = 0; code != null && pc < code.length(); pc = code.next(pc)) {
            if (code.u1(pc) == Opcodes.LDC || code.u1(pc) == Code.LDC_W) {
                addAll(
                        spelledOut,
                        code.data().classesIn(code.u1(pc) == Opcodes.LDC ? code.u1(pc + 1) : code.u2(pc + 1)));
            }
        }
    }

    private void addAll(List<ClassInfo> classes, List<String> names) {
        for (String name : names) {
            add(classes, name);
        }
    }

    private void add(List<ClassInfo> classes, String name) {
        ClassInfo input = graph.findInProgram(name);
        if (input != null) {
            classes.add(input);
        }
    }

    private void addReference(ClassData data, int index) {
        ClassInfo owner = graph.findInProgram(data.className(data.referenceOwner(index)));
        Member member = owner == null ? null : resolve(owner, data, index);
        if (owner != null && member != null) {
            references.add(new Reference(owner, member));
        }
    }

    private @Nullable Member resolve(ClassInfo owner, ClassData data, int index) {
        String name = data.referenceName(index);
        String descriptor = data.referenceDescriptor(index);
        return data.tag(index) == ClassData.FIELD_TAG
                ? graph.linker().resolveField(owner, name, descriptor)
                : graph.linker().resolveMethod(owner, name, descriptor);
    }

    public void mark(Marker marker) {
        Reason reason = new Reason.NamedInResource(file.location());
        for (ClassInfo type : named) {
            marker.keep(type, reason);
            if (type.isInterface()) {
                // The library may implement it with a lambda or a proxy.
                marker.instantiate(type, reason);
            }
        }
        for (ClassInfo type : spelledOut) {
            marker.useAll(type, reason);
        }
        for (Reference reference : references) {
            marker.use(reference.named(), reference.member(), reason);
        }
        for (ClassInfo type : extended) {
            marker.instantiate(type, reason);
            useInherited(marker, type, reason);
        }
    }

    /** Code anywhere can name these members under the library's subclass, which can also override them. */
    private static void useInherited(Marker marker, ClassInfo extended, Reason reason) {
        for (ClassInfo supertype : extended.supertypes()) {

            for (Member member : supertype.isOpaque() ? List.<Member>of() : supertype.members()) {
                if (!member.isPrivate() && !member.name().startsWith("<")) {
                    marker.use(extended, member, reason);
                }
                if (member instanceof MethodInfo method && method.isVirtual()) {
                    marker.expectOverride(method, reason);
                }
            }
        }
    }
}
