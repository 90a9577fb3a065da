package dev.winnow.translate.describe;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.ProxyClasses;
import dev.winnow.cull.reach.Questions;
import dev.winnow.runtime.Contract;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** Strips one class file down to what {@code java.lang.reflect.Description} reads. */
final class DescriptionWriter {
    private final World world;
    private final Set<Aspect> aspects;
    private final ClassInfo type;
    private final DescribedMembers described;
    private final ClassNode original = new ClassNode();
    private final ClassNode node = new ClassNode();

    /** The internal names of the classes that the description names. */
    final Set<String> named = new TreeSet<>();

    DescriptionWriter(World world, Set<Aspect> aspects, ClassInfo type, DescribedMembers described) {
        this.world = world;
        this.aspects = aspects;
        this.type = type;
        this.described = described;
    }

    /** Null if there is nothing to say. */
    byte @Nullable [] write() {
        new ClassReader(type.data().bytes()).accept(original, ClassReader.SKIP_CODE);
        node.version = Opcodes.V17;
        node.name = type.name();
        byte[] blank = bytes();
        addSupertypes();
        addRelatives();
        described.members.forEach(this::addMember);
        addRecordComponents();
        addFacts(addAnnotations());
        byte[] bytes = bytes();
        return bytes.length == blank.length ? null : bytes;
    }

    private byte[] bytes() {
        ClassWriter writer = new ClassWriter(0);
        node.accept(writer);
        return writer.toByteArray();
    }

    private void addSupertypes() {
        if (aspects.contains(Aspect.INTERFACES) && !ProxyClasses.isProxy(type)) {
            node.interfaces = original.interfaces;
        }
        node.signature = signature(original.signature, type.data().attributes());
    }

    private @Nullable String signature(@Nullable String signature, Attributes attributes) {
        if (!aspects.contains(Aspect.SIGNATURES)) {
            return null;
        }
        named.addAll(attributes.signatureClasses());
        return signature;
    }

    private void addRelatives() {
        if (aspects.contains(Aspect.ENCLOSING_METHOD) && original.outerClass != null) {
            node.visitOuterClass(original.outerClass, original.outerMethod, original.outerMethodDesc);
            named.add(original.outerClass);
        }
        original.innerClasses.forEach(inner -> {
            if (aspects.contains(Aspect.DECLARING_CLASS) && inner.name.equals(type.name()) && inner.outerName != null) {
                node.visitInnerClass(inner.name, inner.outerName, null, 0);
                named.add(inner.outerName);
            } else if (aspects.contains(Aspect.DECLARED_CLASSES) && type.name().equals(inner.outerName)) {
                node.visitInnerClass(inner.name, inner.outerName, null, 0);
                nameNested(List.of(inner.name));
            }
        });
        if (aspects.contains(Aspect.NEST_MEMBERS) && original.nestMembers != null) {
            node.nestMembers = original.nestMembers;
            nameNested(original.nestMembers);
        }
        if (aspects.contains(Aspect.PERMITTED_SUBCLASSES) && original.permittedSubclasses != null) {
            node.permittedSubclasses = original.permittedSubclasses;
            named.addAll(original.permittedSubclasses);
        }
    }

    /** The library's classes have thousands, for which programs do not ask. */
    private void nameNested(List<String> names) {
        named.addAll(type.isOfPlatform() ? List.of() : names);
    }

    /** A member that only another release of the class has is taken from there. */
    private void addMember(Member member) {
        ClassNode source = original;
        if (member.attributes().data() != type.data()) {
            source = new ClassNode();
            new ClassReader(member.attributes().data().bytes()).accept(source, ClassReader.SKIP_CODE);
        }
        Type declared = Type.getType(member.descriptor());
        if (member instanceof MethodInfo) {
            Arrays.stream(declared.getArgumentTypes()).forEach(this::name);
            name(declared.getReturnType());
            addMethod(member, find(member, source.methods, method -> method.name + method.desc));
        } else {
            name(declared);
            FieldNode field = find(member, source.fields, each -> each.name + each.desc);
            field.signature = signature(field.signature, member.attributes());
            field.value = null;
            field.attrs = null;
            field.access &= 0xFFFF;
            field.invisibleAnnotations = null;
            field.invisibleTypeAnnotations = null;
            keepOnlyRead(Aspect.ANNOTATIONS, field.visibleAnnotations);
            keepOnlyRead(Aspect.TYPE_ANNOTATIONS, field.visibleTypeAnnotations);
            node.fields.add(field);
        }
    }

    private static <T> T find(Member member, List<T> nodes, Function<T, String> signature) {
        String wanted = member.name() + member.descriptor();
        T likely = nodes.get(Math.min(member.index(), nodes.size() - 1));
        return signature.apply(likely).equals(wanted)
                ? likely
                : nodes.stream()
                        .filter(each -> signature.apply(each).equals(wanted))
                        .findFirst()
                        .orElseThrow();
    }

    private void addMethod(Member member, MethodNode method) {
        method.signature = signature(method.signature, member.attributes());
        named.addAll(method.exceptions);
        method.attrs = null;
        method.access &= 0xFFFF;
        method.invisibleAnnotations = null;
        method.invisibleTypeAnnotations = null;
        method.invisibleParameterAnnotations = null;
        method.parameters = aspects.contains(Aspect.PARAMETERS) ? method.parameters : null;
        method.annotationDefault = aspects.contains(Aspect.ANNOTATIONS) ? method.annotationDefault : null;
        keepOnlyRead(Aspect.ANNOTATIONS, method.visibleAnnotations);
        keepOnlyRead(Aspect.TYPE_ANNOTATIONS, method.visibleTypeAnnotations);
        if (method.visibleParameterAnnotations != null) {
            Arrays.stream(method.visibleParameterAnnotations).forEach(list -> keepOnlyRead(Aspect.ANNOTATIONS, list));
        }
        node.methods.add(method);
    }

    private void name(Type declared) {
        Type element = declared.getSort() == Type.ARRAY ? declared.getElementType() : declared;
        if (element.getSort() == Type.OBJECT) {
            named.add(element.getInternalName());
        }
    }

    private void addRecordComponents() {
        if (!aspects.contains(Aspect.RECORD) || !type.isRecord()) {
            return;
        }
        node.access = original.access & Opcodes.ACC_RECORD;
        node.recordComponents = original.recordComponents;
        List<Attributes> declarations = type.data().recordComponents();
        for (int i = 0; i < declarations.size(); i++) {
            RecordComponentNode component = node.recordComponents.get(i);
            String parsed = signature(component.signature, declarations.get(i));
            component.signature = aspects.contains(Aspect.COMPONENT_SIGNATURES) ? component.signature : parsed;
            component.invisibleAnnotations = null;
            component.invisibleTypeAnnotations = null;
            keepOnlyRead(Aspect.ANNOTATIONS, component.visibleAnnotations);
            keepOnlyRead(Aspect.TYPE_ANNOTATIONS, component.visibleTypeAnnotations);
        }
    }

    /** False if the class has annotations whose values the cull has not looked at. */
    private boolean addAnnotations() {
        keepOnlyRead(Aspect.ANNOTATIONS, original.visibleAnnotations);
        keepOnlyRead(Aspect.TYPE_ANNOTATIONS, original.visibleTypeAnnotations);
        if (!world.reachability().isKept(type)) {
            return original.visibleAnnotations == null || original.visibleAnnotations.isEmpty();
        }
        node.visibleAnnotations = original.visibleAnnotations;
        node.visibleTypeAnnotations = original.visibleTypeAnnotations;
        return true;
    }

    /** The cull keeps the type of each annotation that the program can ask for. */
    private void keepOnlyRead(Aspect aspect, @Nullable List<? extends AnnotationNode> annotations) {
        if (annotations != null) {
            annotations.removeIf(annotation -> {
                JavaType declared = aspects.contains(aspect)
                        ? world.find(Type.getType(annotation.desc).getInternalName())
                        : null;
                return declared == null
                        || declared.isArray()
                        || !world.reachability().isKept(declared.info());
            });
        }
    }

    private void addFacts(boolean hasAnnotations) {
        boolean hasInitializer = aspects.contains(Aspect.INITIALIZER) && type.method("<clinit>", "()V") != null;
        int facts = (hasAnnotations ? 0 : Contract.LACKS_ANNOTATIONS) | (hasInitializer ? Contract.HAS_INITIALIZER : 0);
        for (Questions.About about : described.complete) {
            facts |= sortOf(about);
        }
        addAsked("Winnow", facts, type);
        if (type.name().equals(World.OBJECT)) {
            addAsked("WinnowEverywhere", 0, null);
        }
    }

    private static int sortOf(Questions.About about) {
        return switch (about) {
            case FIELDS -> Contract.FIELDS;
            case METHODS -> Contract.METHODS;
            case CONSTRUCTORS -> Contract.CONSTRUCTORS;
        };
    }

    /** An attribute with a byte of facts, and a table of names that each follow their sort. */
    private void addAsked(String attribute, int facts, @Nullable ClassInfo askedOf) {
        List<Map.Entry<Integer, String>> asked = new ArrayList<>();
        for (Questions.About about : Questions.About.values()) {
            for (String name : world.reachability().questions().names(askedOf, about)) {
                if ((facts & sortOf(about)) == 0 && world.reachability().isKept(type)) {
                    asked.add(Map.entry(sortOf(about), name));
                }
            }
        }
        if (facts == 0 && asked.isEmpty()) {
            return;
        }
        node.visitAttribute(new Attribute(attribute) {
            @Override
            protected ByteVector write(ClassWriter writer, byte[] code, int length, int maxStack, int maxLocals) {
                ByteVector contents = new ByteVector().putByte(facts).putShort(asked.size());
                asked.forEach(name -> contents.putByte(name.getKey()).putShort(writer.newUTF8(name.getValue())));
                return contents;
            }
        });
    }
}
