package dev.winnow.cull.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class's methods or its fields, in declaration order and by name and descriptor. Unchanged once it is read. */
final class MemberTable<M extends Member> {
    private final List<M> members;
    private final List<M> view;
    /** Open addressing; a slot holds a member's index plus one. Look-ups allocate no key. */
    private final int[] slots;

    private MemberTable(int capacity) {
        members = new ArrayList<>(capacity);
        view = Collections.unmodifiableList(members);
        slots = new int[Integer.highestOneBit(capacity * 4 + 1)];
    }

    /** The members of all releases of a class, as one table. */
    @SuppressWarnings("unchecked") // The caller's choice of "methods" decides M.
    static <M extends Member> MemberTable<M> read(ClassInfo owner, boolean methods) {
        int capacity = 0;
        for (ClassData data : owner.releases()) {
            capacity += data.u2(methods ? data.methodsOffset : data.fieldsOffset);
        }
        MemberTable<Member> table = new MemberTable<>(capacity);
        for (ClassData data : owner.releases()) {
            read(table, owner, data, methods);
        }
        return (MemberTable<M>) table;
    }

    private static void read(MemberTable<Member> table, ClassInfo owner, ClassData data, boolean methods) {
        int start = methods ? data.methodsOffset : data.fieldsOffset;
        int offset = start + 2;
        for (int left = data.u2(start); left > 0; left--) {
            int access = data.u2(offset);
            String name = data.utf8At(offset + 2);
            String descriptor = data.utf8At(offset + 4);
            if (!(methods ? Descriptors.isOfMethod(descriptor) : Descriptors.isOfField(descriptor))) {
                throw data.malformed(name + " has the malformed descriptor " + descriptor);
            }
            Attributes attributes = new Attributes(data, offset + 6);
            int index = table.members.size();
            Member member = methods
                    ? new MethodInfo(owner, index, access, name, descriptor, attributes)
                    : new FieldInfo(owner, index, access, name, descriptor, attributes);
            int slot = table.slot(member.signatureHash, name, descriptor);
            if (table.slots[slot] == 0) {
                table.members.add(member);
                table.slots[slot] = index + 1;
            } else {
                table.members.get(table.slots[slot] - 1).addDeclaration(attributes);
            }
            offset = data.skipAttributes(offset + 6);
        }
    }

    List<M> all() {
        return view;
    }

    @Nullable
    M find(int signatureHash, String name, String descriptor) {
        int entry = slots[slot(signatureHash, name, descriptor)];
        return entry == 0 ? null : members.get(entry - 1);
    }

    private int slot(int signatureHash, String name, String descriptor) {
        int mask = slots.length - 1;
        int slot = signatureHash & mask;
        while (slots[slot] != 0) {
            Member member = members.get(slots[slot] - 1);
            if (member.signatureHash == signatureHash
                    && member.name().equals(name)
                    && member.descriptor().equals(descriptor)) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
