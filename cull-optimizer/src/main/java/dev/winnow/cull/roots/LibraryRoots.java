package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Descriptors;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.work.Parallel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
        if (data == null || graph.findInProgram(data.name()) != null) {
            return;
        }
        try {
            read(data);
        } catch (RuntimeException e) {
            throw data.malformed(e);
        }
    }

    /** One for each of the libraries' classes that names an input. */
    public static List<LibraryRoots> find(ClassGraph graph) {
        List<Resource> files = graph.thirdPartyClasses();
        LibraryRoots[] all = new LibraryRoots[files.size()];
        Parallel.forEach(all.length, i -> all[i] = new LibraryRoots(graph, files.get(i)));
        List<LibraryRoots> found = new ArrayList<>();
        for (LibraryRoots roots : all) {
            if (!roots.named.isEmpty() || !roots.spelledOut.isEmpty()) {
                found.add(roots);
            }
        }
        return found;
    }

    private void read(ClassData data) {
        for (String supertype : data.supertypeNames()) {
            add(extended, supertype);
        }
        for (String descriptor : data.memberDescriptors()) {
            addNamedIn(descriptor);
        }
        for (int index = 1; index < data.reader().getItemCount(); index++) {
            int offset = data.reader().getItem(index);
            switch (data.tag(index)) {
                case ClassData.CLASS_TAG -> {
                    String name = data.className(index);
                    addNamedIn(name.startsWith("[") ? name : "L" + name + ";");
                }
                case ClassData.UTF8_TAG -> addIfDescriptor(data.bytes(), offset + 2, data.u2(offset));
                case ClassData.STRING_TAG -> {
                    // A single word is too often some other text.
                    String text = data.utf8At(offset);
                    if (text.indexOf('.') > 0) {
                        add(spelledOut, text.replace('.', '/'));
                    }
                }
                case ClassData.FIELD_TAG, ClassData.METHOD_TAG, ClassData.INTERFACE_METHOD_TAG ->
                    addReference(data, index);
                case ClassData.NAME_AND_TYPE_TAG -> addNamedIn(data.utf8At(offset + 2));
                case ClassData.METHOD_TYPE_TAG -> addNamedIn(data.utf8At(offset));
                default -> {}
            }
        }
        if (!named.isEmpty()) {
            for (String literal : ClassLiterals.in(data)) {
                add(spelledOut, literal);
            }
        }
    }

    /** Annotations name classes by such texts alone. */
    private void addIfDescriptor(byte[] bytes, int start, int length) {
        if (length > 2 && bytes[start + length - 1] == ';' && (bytes[start] == 'L' || bytes[start] == '[')) {
            addNamedIn(new String(bytes, start, length, StandardCharsets.UTF_8));
        }
    }

    private void addNamedIn(String descriptor) {
        for (String name : Descriptors.classNames(descriptor)) {
            add(named, name);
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
            List<Member> members = new ArrayList<>(supertype.fields());
            members.addAll(supertype.methods());
            for (Member member : supertype.isOpaque() ? List.<Member>of() : members) {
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
