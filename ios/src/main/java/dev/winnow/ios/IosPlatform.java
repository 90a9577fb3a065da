package dev.winnow.ios;

import dev.winnow.translate.HostPlatform;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** C that is compiled with Codename One's iOS port. */
public final class IosPlatform extends HostPlatform {
    @Override
    public String name() {
        return "ios";
    }

    @Override
    public boolean gainsNativeCodeLater() {
        return true;
    }

    @Override
    public byte[] repair(String internalName, byte[] classFile) {
        return switch (internalName) {
            case FontRepair.FONT -> repaired(classFile, FontRepair::keepDivisorsPositive);
            case StoredNameRepairs.UTIL -> repaired(classFile, StoredNameRepairs::objectIds);
            case StoredNameRepairs.PREFERENCES -> repaired(classFile, StoredNameRepairs::preferenceKeys);
            case StoredNameRepairs.STORAGE -> repaired(classFile, StoredNameRepairs::entryNames);
            case StoredNameRepairs.IMPLEMENTATION -> repaired(classFile, StoredNameRepairs::entries);
            default -> classFile;
        };
    }

    private static byte[] repaired(byte[] classFile, Consumer<RepairedClass> repair) {
        ClassReader reader = new ClassReader(classFile);
        ClassNode node = new ClassNode();
        reader.accept(node, 0);
        repair.accept(new RepairedClass(node));
        // With the same constant pool, the methods that need no repair keep their bytes.
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }
}
