package dev.winnow.cull.record;

import dev.winnow.cull.record.RunEvent.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;

/**
 * Collects what one class refers to, and renames nothing. The class may be a test or be generated, so that no cull will
 * see it, and it has to link all the same.
 */
final class ReferenceCollector extends Remapper {
    private final Set<RunEvent> references = new LinkedHashSet<>();

    ReferenceCollector() {
        super(Opcodes.ASM9);
    }

    /** The events for the class, once it has been visited. */
    List<RunEvent> of(ClassReader type) {
        List<RunEvent> events = new ArrayList<>();
        events.add(new RunEvent(Kind.LOADED, type.getClassName()));
        events.add(new RunEvent(Kind.EXTENDS, type.getSuperName()));
        for (String supertype : type.getInterfaces()) {
            events.add(new RunEvent(Kind.EXTENDS, supertype));
        }
        events.addAll(references);
        return events;
    }

    @Override
    public String map(String type) {
        mapFieldName(type, "", "");
        return type;
    }

    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
        return mapFieldName(owner, name, descriptor);
    }

    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
        if (!owner.startsWith("java/")) {
            references.add(new RunEvent(Kind.REFERS, owner, name, descriptor));
        }
        return name;
    }

    /** Only reflection reads a generic signature, and the JVM accepts one that is malformed. */
    @Override
    public @Nullable String mapSignature(@Nullable String signature, boolean ofType) {
        return signature;
    }
}
