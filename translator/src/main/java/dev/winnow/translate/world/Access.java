package dev.winnow.translate.world;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.objectweb.asm.Opcodes;

/**
 * Access control (JVMS 5.4.4).
 *
 * <p>The class library is open to all, since a port calls what winnow adds to it and patches reach into other classes.
 * So are the classes that stand for {@code invokedynamic}, which have their caller's rights, and everything is open to
 * them.
 */
public final class Access {
    private final World world;
    private final ConcurrentMap<ClassInfo, ClassInfo> nestHosts = new ConcurrentHashMap<>();

    Access(World world) {
        this.world = world;
    }

    static boolean isLibrary(ClassInfo type) {
        return type.isOfPlatform();
    }

    public static boolean isExempt(ClassInfo type) {
        return type.origin() == ClassInfo.Origin.SYNTHETIC || isLibrary(type);
    }

    public static boolean allows(ClassInfo user, ClassInfo type) {
        return type.has(Opcodes.ACC_PUBLIC) || type.isInPackageOf(user) || isExempt(user) || isExempt(type);
    }

    /** @param named the class that the instruction names, which declares or inherits the member */
    public boolean allows(ClassInfo user, ClassInfo named, Member member) {
        ClassInfo owner = member.owner();
        if (member.has(Opcodes.ACC_PUBLIC) || owner == user || isExempt(user) || isExempt(owner)) {
            return true;
        }
        if (member.isPrivate()) {
            return nestHost(user) == nestHost(owner);
        }
        return owner.isInPackageOf(user)
                || member.has(Opcodes.ACC_PROTECTED)
                        && user.isSubtypeOf(owner)
                        && (member.isStatic() || named.isSubtypeOf(user) || user.isSubtypeOf(named));
    }

    /** JVMS 6.5, {@code putfield} and {@code putstatic}. HotSpot lets any method of an older class write its own. */
    public static boolean allowsWrite(MethodInfo writer, FieldInfo field) {
        ClassInfo owner = field.owner();
        if (!field.has(Opcodes.ACC_FINAL) || isExempt(writer.owner()) || isExempt(owner)) {
            return true;
        }
        return writer.owner() == owner
                && (owner.data().majorVersion() < Opcodes.V9
                        || writer.name().equals(field.isStatic() ? "<clinit>" : "<init>"));
    }

    /** A class is its own host unless the one that it names agrees. */
    public ClassInfo nestHost(ClassInfo type) {
        return nestHosts.computeIfAbsent(type, absent -> {
            String hostName = type.data().attributes().className("NestHost");
            JavaType named = hostName == null ? null : world.find(hostName);
            ClassInfo host = named == null || named.isArray() ? type : named.info();
            return host != type && host.isInPackageOf(type) && lists(host, "NestMembers", type) ? host : type;
        });
    }

    /** Whether an attribute of the holder that is a list of classes has this one. */
    static boolean lists(ClassInfo holder, String attribute, ClassInfo type) {
        return holder.data().attributes().classNames(attribute).contains(type.name());
    }
}
