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
        for (Attributes attributes : member.declarations()) {
            named.keepAll(attributes.signatureClasses(), reason);
            if (member instanceof MethodInfo) {
                named.keepAll(attributes.classNames("Exceptions"), reason);
            }
        }
        if (member instanceof MethodInfo method
                && method.declarations().size() < method.owner().releases().size()) {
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
            named.keepAll(data.attributes().signatureClasses(), new ImpliedBy(kept, "is in the signature of"));
            keepEnclosingClasses(data, new ImpliedBy(kept, "encloses"));
        }
    }

    private void keepEnclosingClasses(ClassData data, Reason reason) {
        named.keep(data.attributes().className("NestHost"), reason);
        named.keep(data.attributes().className("EnclosingMethod"), reason);
        for (InnerClass inner : InnerClass.listedIn(data)) {
            named.keep(inner.name().equals(data.name()) ? inner.outerName() : null, reason);
        }
    }
}
