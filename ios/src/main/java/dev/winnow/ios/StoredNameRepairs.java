package dev.winnow.ios;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lets an app find what it stored under ParparVM by a class's name, which that spells in a way of its own. The three
 * places where Codename One looks stored data up by a name go through the class library's {@code StockNames}.
 */
final class StoredNameRepairs {
    static final String UTIL = "com/codename1/io/Util";
    static final String PREFERENCES = "com/codename1/io/Preferences";
    static final String STORAGE = "com/codename1/io/Storage";
    static final String IMPLEMENTATION = "com/codename1/impl/CodenameOneImplementation";

    private static final String NAMES = "java/lang/StockNames";
    private static final String ENTRIES = NAMES + "$Entries";
    private static final String HASHTABLE = "java/util/Hashtable";

    private StoredNameRepairs() {}

    static void objectIds(RepairedClass util) {
        util.method("getImplementation", "()L" + IMPLEMENTATION + ";");
        List<MethodNode> registering = List.of(
                util.method("register", "(Lcom/codename1/io/Externalizable;)V"),
                util.method("register", "(Ljava/lang/String;Ljava/lang/Class;)V"));
        redirect(util, registering, HASHTABLE, "put", HASHTABLE);
    }

    static void preferenceKeys(RepairedClass preferences) {
        redirect(preferences, preferences.node().methods, HASHTABLE, "get", HASHTABLE);
        redirect(preferences, preferences.node().methods, HASHTABLE, "remove", HASHTABLE);
    }

    static void entryNames(RepairedClass storage) {
        MethodNode naming = storage.method("fixFileName", "(Ljava/lang/String;)Ljava/lang/String;");
        for (AbstractInsnNode result : RepairedClass.instructions(naming, Opcodes.ARETURN)) {
            naming.instructions.insertBefore(
                    result,
                    RepairedClass.code(
                            new MethodInsnNode(
                                    Opcodes.INVOKESTATIC, UTIL, "getImplementation", "()L" + IMPLEMENTATION + ";"),
                            new MethodInsnNode(
                                    Opcodes.INVOKESTATIC,
                                    NAMES,
                                    "entry",
                                    "(Ljava/lang/String;L" + ENTRIES + ";)Ljava/lang/String;")));
        }
        redirect(storage, storage.node().methods, IMPLEMENTATION, "deleteStorageFile", ENTRIES);
    }

    static void entries(RepairedClass implementation) {
        implementation.method("storageFileExists", "(Ljava/lang/String;)Z");
        implementation.method("deleteStorageFile", "(Ljava/lang/String;)V");
        implementation.node().interfaces.add(ENTRIES);
    }

    /** Turns the calls of a method into those of its namesake in {@code StockNames}, which takes the receiver first. */
    private static void redirect(
            RepairedClass type, List<MethodNode> callers, String owner, String name, String receiver) {
        boolean found = false;
        for (MethodNode caller : callers) {
            for (AbstractInsnNode instruction : RepairedClass.instructions(caller, Opcodes.INVOKEVIRTUAL)) {
                MethodInsnNode call = (MethodInsnNode) instruction;
                if (call.owner.equals(owner) && call.name.equals(name)) {
                    call.setOpcode(Opcodes.INVOKESTATIC);
                    call.owner = NAMES;
                    call.desc = "(L" + receiver + ";" + call.desc.substring(1);
                    found = true;
                }
            }
        }
        type.expect(found, "a call of " + owner.replace('/', '.') + "." + name);
    }
}
