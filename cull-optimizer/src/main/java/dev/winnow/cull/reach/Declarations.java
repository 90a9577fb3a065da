package dev.winnow.cull.reach;

import dev.winnow.cull.graph.Attributes;
import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.InnerClass;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason.ImpliedBy;

/** Keeps the classes that a kept declaration names, because linking, verification or reflection loads them. */
final class Declarations {
    private final Marker marker;
    private final NamedClasses named;

    Declarations(Marker marker) {
        this.marker = marker;
        this.named = new NamedClasses(marker);
    }

    void keepWhatItNames(Mark kept) {
        if (kept.item() instanceof Member member) {
            ofMember(member, kept);
        } else {
            ofClass((ClassInfo) kept.item(), kept);
        }
    }

    private void ofMember(Member member, Mark kept) {
        marker.keep(member.owner(), new ImpliedBy(kept, "declares"));
        Reason reason = new ImpliedBy(kept, "is in the signature of");
        named.keepInDescriptor(member.descriptor(), reason);
        if (!(member instanceof MethodInfo method)) {
            named.keepInSignature(member.attributes(), reason);
            return;
        }
        for (Attributes attributes : method.declarations()) {
            named.keepInSignature(attributes, reason);
            ClassData data = attributes.data();
            int exceptions = attributes.find("Exceptions");
            for (int i = 0; exceptions != Attributes.ABSENT && i < data.u2(exceptions); i++) {
                named.keep(data.className(data.u2(exceptions + 2 + 2 * i)), reason);
            }
        }
        if (method.declarations().size() < method.owner().releases().size()) {
            for (ClassInfo supertype : method.owner().supertypes()) {
                MethodInfo inherited = supertype.methodLike(method);
                if (inherited != null && inherited != method) {
                    marker.keep(inherited, new ImpliedBy(kept, "links on another Java release in place of"));
                }
            }
        }
    }

    private void ofClass(ClassInfo type, Mark kept) {
        for (ClassInfo supertype : type.directSupertypes()) {
            marker.keep(supertype, new ImpliedBy(kept, "is a supertype of"));
            if (type.releases().size() > 1 && supertype != type.superclass() && !supertype.isInterface()) {
                // Resolution follows the base release's superclass only.
                for (ClassInfo inherited : supertype.supertypes()) {
                    marker.useAll(inherited, new ImpliedBy(kept, "is inherited on another Java release by"));
                }
            }
        }
        for (String name : type.missingSupertypes()) {
            marker.noteMissing(name, type);
        }
        Reason instanceField = new ImpliedBy(kept, "is an instance field of");
        for (FieldInfo field : type.fields()) {
            if (!field.isStatic()) {
                marker.keep(field, instanceField);
            }
        }
        for (ClassData data : type.releases()) {
            named.keepInSignature(data.attributes(), new ImpliedBy(kept, "is in the signature of"));
            keepEnclosingClasses(data, new ImpliedBy(kept, "encloses"));
        }
    }

    private void keepEnclosingClasses(ClassData data, Reason reason) {
        Attributes attributes = data.attributes();
        int host = attributes.find("NestHost");
        if (host != Attributes.ABSENT) {
            named.keep(data.className(data.u2(host)), reason);
        }
        int enclosing = attributes.find("EnclosingMethod");
        if (enclosing != Attributes.ABSENT) {
            named.keep(data.className(data.u2(enclosing)), reason);
        }
        for (InnerClass inner : InnerClass.listedIn(data)) {
            String outer = inner.name().equals(data.name()) ? inner.outerName() : null;
            if (outer != null) {
                named.keep(outer, reason);
            }
        }
    }
}
