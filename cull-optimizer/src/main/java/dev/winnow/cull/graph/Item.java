package dev.winnow.cull.graph;

import java.util.List;

/** A class, method or field. Items are compared by identity, and {@code toString} gives the name that users read. */
public sealed interface Item permits ClassInfo, Member {
    /** The class that declares this member, or this class itself. */
    ClassInfo owner();

    /** An internal class name such as {@code java/lang/String}, or a member's simple name. */
    String name();

    /** The access flags of the class file. */
    int access();

    /** The attributes in each release that declares the item. Only a class of a multi-release jar has several. */
    List<Attributes> declarations();

    /** Whether an input declares this, and not the library, a patch or a lowering. */
    default boolean isInput() {
        return owner().origin() == ClassInfo.Origin.INPUT && !(this instanceof Member member && member.isAdded());
    }

    default boolean has(int accessFlags) {
        return (access() & accessFlags) != 0;
    }
}
