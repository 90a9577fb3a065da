package dev.winnow.cull.graph;

import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.Opcodes;

/**
 * One class file, read at offsets. ASM's visitors parse a whole class at a time; reading through its constant pool
 * accessors lets a run parse only the members and bodies that it reaches.
 */
public final class ClassData {
    /* The tags of constants, from JVMS 4.4. */
    public static final int UTF8_TAG = 1;
    public static final int INTEGER_TAG = 3;
    public static final int FLOAT_TAG = 4;
    public static final int LONG_TAG = 5;
    public static final int DOUBLE_TAG = 6;
    public static final int CLASS_TAG = 7;
    public static final int STRING_TAG = 8;
    public static final int FIELD_TAG = 9;
    public static final int METHOD_TAG = 10;
    public static final int INTERFACE_METHOD_TAG = 11;
    public static final int NAME_AND_TYPE_TAG = 12;
    public static final int METHOD_TYPE_TAG = 16;

    private static final int MAGIC = 0xCAFEBABE;

    private final byte[] bytes;
    private final Supplier<String> location;
    private final ClassReader reader;
    private final char[] stringBuffer;
    private final String name;
    private final ClassData original;
    final int fieldsOffset;
    final int methodsOffset;
    private final int attributesOffset;

    /** Checks the outline of the file, so that a truncated class is an error even where nothing reaches it. */
    ClassData(byte[] bytes, Supplier<String> location) {
        this(bytes, location, null);
    }

    ClassData(byte[] bytes, Supplier<String> location, @Nullable ClassData unpatched) {
        this.original = unpatched == null ? this : unpatched;
        this.bytes = bytes;
        this.location = location;
        if (bytes.length < Integer.BYTES || s4(0) != MAGIC) {
            throw new BadInputException(location() + ": not a class file (it does not start with 0xCAFEBABE)");
        }
        try {
            reader = new ClassReader(bytes);
            stringBuffer = new char[reader.getMaxStringLength()];
            name = className(u2(reader.header + 2));
            fieldsOffset = reader.header + 8 + 2 * u2(reader.header + 6);
            methodsOffset = skipMembers(fieldsOffset);
            attributesOffset = skipMembers(methodsOffset);
            skipAttributes(attributesOffset);
        } catch (RuntimeException e) {
            throw malformed(location(), e);
        }
    }

    /**
     * For reading the names in one of a library's files, which may be of a later Java than winnow knows. Null if it is
     * no class, and so cannot run: if the program needs it, the graph says what is wrong with it.
     */
    public static @Nullable ClassData ofLibrary(Resource file) {
        byte[] bytes = file.bytes();
        try {
            ByteBuffer.wrap(bytes).putInt(Integer.BYTES, Opcodes.V17);
            return new ClassData(bytes, file::location);
        } catch (BadInputException | IndexOutOfBoundsException e) {
            return null;
        }
    }

    /** The error for an exception that reading this file's contents ran into. */
    public BadInputException malformed(RuntimeException cause) {
        return malformed(location(), cause);
    }

    private static BadInputException malformed(String location, RuntimeException cause) {
        if (cause instanceof BadInputException named) {
            return named;
        }
        boolean explains = (cause instanceof IllegalArgumentException || cause instanceof LimitExceededException)
                && cause.getMessage() != null;
        String detail = explains ? cause.getMessage() : "it is truncated or corrupt";
        return new BadInputException(location + ": cannot read this class file: " + detail, cause);
    }

    private int skipMembers(int offset) {
        int next = offset + 2;
        for (int left = u2(offset); left > 0; left--) {
            next = skipAttributes(next + 6);
        }
        return next;
    }

    /** The offset after the attribute table that starts here. */
    public int skipAttributes(int offset) {
        int next = offset + 2;
        for (int left = u2(offset); left > 0; left--) {
            int length = s4(next + 2);
            if (length < 0 || length > bytes.length - next - 6) {
                throw new IllegalArgumentException("it is truncated or corrupt");
            }
            next += 6 + length;
        }
        return next;
    }

    /** The file as it was read, before the class library's patches; its constant pool is a prefix of this one's. */
    public ClassData original() {
        return original;
    }

    /** The attributes of a member that this file declares. */
    public @Nullable Attributes declarationOf(Member member) {
        int start = member instanceof MethodInfo ? methodsOffset : fieldsOffset;
        for (int left = u2(start), offset = start + 2; left > 0; left--, offset = skipAttributes(offset + 6)) {
            if (utf8At(offset + 2).equals(member.name()) && utf8At(offset + 4).equals(member.descriptor())) {
                return new Attributes(this, offset + 6);
            }
        }
        return null;
    }

    /** The descriptors of the fields and methods that this file declares. */
    public List<String> memberDescriptors() {
        List<String> descriptors = new ArrayList<>();
        for (int start : new int[] {fieldsOffset, methodsOffset}) {
            for (int left = u2(start), offset = start + 2; left > 0; left--, offset = skipAttributes(offset + 6)) {
                descriptors.add(utf8At(offset + 4));
            }
        }
        return descriptors;
    }

    /** The superclass, unless this is {@code Object}, and then the direct superinterfaces. */
    public List<String> supertypeNames() {
        List<String> names = new ArrayList<>();
        if (u2(reader.header + 4) != 0) {
            names.add(className(u2(reader.header + 4)));
        }
        for (int offset = reader.header + 8; offset < fieldsOffset; offset += 2) {
            names.add(className(u2(offset)));
        }
        return names;
    }

    public byte[] bytes() {
        return bytes;
    }

    public String location() {
        return location.get();
    }

    public ClassReader reader() {
        return reader;
    }

    public String name() {
        return name;
    }

    public int majorVersion() {
        return u2(6);
    }

    public Attributes attributes() {
        return new Attributes(this, attributesOffset);
    }

    public int u1(int offset) {
        return bytes[offset] & 0xFF;
    }

    public int u2(int offset) {
        return (bytes[offset] & 0xFF) << 8 | bytes[offset + 1] & 0xFF;
    }

    public int s4(int offset) {
        return u2(offset) << 16 | u2(offset + 2);
    }

    /** The text whose constant pool index stands at the offset. The lock guards the buffer. */
    public synchronized String utf8At(int offset) {
        try {
            String text = reader.readUTF8(offset, stringBuffer);
            if (text == null) {
                throw new IllegalArgumentException("a name has the constant pool index 0");
            }
            return text;
        } catch (RuntimeException e) {
            throw malformed(e);
        }
    }

    /** The name in a class constant: an internal name or an array descriptor. */
    public String className(int poolIndex) {
        try {
            return utf8At(reader.getItem(poolIndex));
        } catch (RuntimeException e) {
            throw malformed(e);
        }
    }

    /** A loadable constant, as {@link ClassReader#readConst} gives it. */
    public synchronized Object constant(int poolIndex) {
        try {
            return reader.readConst(poolIndex, stringBuffer);
        } catch (RuntimeException e) {
            throw malformed(e);
        }
    }

    /** 0 for the unusable index after a long or a double. */
    public int tag(int poolIndex) {
        int offset = reader.getItem(poolIndex);
        return offset == 0 ? 0 : bytes[offset - 1];
    }

    /** The first index in a member reference or dynamic constant: its class, or its bootstrap method. */
    public int referenceOwner(int poolIndex) {
        return u2(reader.getItem(poolIndex));
    }

    public String referenceName(int poolIndex) {
        return utf8At(nameAndType(poolIndex));
    }

    public String referenceDescriptor(int poolIndex) {
        return utf8At(nameAndType(poolIndex) + 2);
    }

    private int nameAndType(int poolIndex) {
        return reader.getItem(u2(reader.getItem(poolIndex) + 2));
    }
}
