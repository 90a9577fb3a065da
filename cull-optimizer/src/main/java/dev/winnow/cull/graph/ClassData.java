package dev.winnow.cull.graph;

import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.Opcodes;

/**
 * One class file. ASM's visitors parse a whole class at a time; reading at offsets lets a run parse only the members and
 * bodies that it reaches. No offset leaves this package, and each is checked before it is used.
 */
public final class ClassData {
    /* The tags of constants, from JVMS 4.4. */
    static final int UTF8_TAG = 1;
    public static final int INTEGER_TAG = 3;
    public static final int FLOAT_TAG = 4;
    public static final int LONG_TAG = 5;
    public static final int DOUBLE_TAG = 6;
    public static final int CLASS_TAG = 7;
    public static final int STRING_TAG = 8;
    public static final int FIELD_TAG = 9;
    public static final int METHOD_TAG = 10;
    public static final int INTERFACE_METHOD_TAG = 11;
    static final int NAME_AND_TYPE_TAG = 12;
    static final int METHOD_TYPE_TAG = 16;

    static final int METHOD_HANDLE_TAG = 15;
    static final int DYNAMIC_TAG = 17;
    static final int INVOKE_DYNAMIC_TAG = 18;

    static final String CORRUPT = "it is truncated or corrupt";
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
        } catch (RuntimeException e) {
            throw rejectedByAsm(e);
        }
        stringBuffer = new char[reader.getMaxStringLength()];
        name = className(u2(reader.header + 2));
        fieldsOffset = reader.header + 8 + 2 * u2(reader.header + 6);
        methodsOffset = skipMembers(fieldsOffset);
        attributesOffset = skipMembers(methodsOffset);
        skipAttributes(attributesOffset);
    }

    /**
     * For reading the names in one of a library's files, which may be of a later Java than winnow knows. Null if it is
     * no class, and so cannot run: if the program needs it, the graph says what is wrong with it.
     */
    public static @Nullable ClassData ofLibrary(Resource file) {
        byte[] bytes = file.bytes();
        if (bytes.length >= 2 * Integer.BYTES) {
            ByteBuffer.wrap(bytes).putInt(Integer.BYTES, Opcodes.V17);
        }
        try {
            return new ClassData(bytes, file::location);
        } catch (BadInputException e) {
            return null;
        }
    }

    /** The refusal of this file, for what a check found in it. */
    public BadInputException malformed(String problem) {
        return new BadInputException(location() + ": cannot read this class file: " + problem);
    }

    /** Only for what ASM throws while none of winnow's code runs inside it. */
    BadInputException rejectedByAsm(RuntimeException cause) {
        boolean explains = (cause instanceof IllegalArgumentException || cause instanceof LimitExceededException)
                && cause.getMessage() != null;
        return malformed(explains ? String.valueOf(cause.getMessage()) : CORRUPT);
    }

    /**
     * What to throw when work that trusts this file to be valid has failed. Verifying every class would be
     * slow, so it is done only now. The input is refused if that finds it bad; if not, the failure is winnow's own.
     */
    public RuntimeException blame(RuntimeException failure) {
        BadInputException refusal = failure instanceof BadInputException ? null : ClassFileCheck.refusal(original);
        return refusal != null ? refusal : failure;
    }

    private int skipMembers(int offset) {
        int next = offset + 2;
        for (int left = u2(offset); left > 0; left--) {
            next = skipAttributes(next + 6);
        }
        return next;
    }

    /** The offset after the attribute table that starts here. */
    int skipAttributes(int offset) {
        int next = offset + 2;
        for (int left = u2(offset); left > 0; left--) {
            int length = s4(next + 2);
            if (length < 0 || length > bytes.length - next - 6) {
                throw malformed(CORRUPT);
            }
            next += 6 + length;
        }
        return next;
    }

    /** The file as it was read, where the platform has repaired it or put its own class in its place. */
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

    /** The attributes of the fields and then the methods that this file declares. */
    public List<Attributes> members() {
        List<Attributes> members = new ArrayList<>();
        addDeclarations(fieldsOffset, 6, members);
        addDeclarations(methodsOffset, 6, members);
        return members;
    }

    /** The descriptors of the same. */
    public List<String> memberDescriptors() {
        return members().stream().map(member -> utf8At(member.offset - 2)).toList();
    }

    /** The attributes of each component of a record (JVMS 4.7.30). */
    public List<Attributes> recordComponents() {
        List<Attributes> components = new ArrayList<>(0);
        addDeclarations(attributes().find("Record"), 4, components);
        return components;
    }

    private void addDeclarations(int table, int headerLength, List<Attributes> declarations) {
        for (int left = count(table), offset = table + 2; left > 0; left--) {
            declarations.add(new Attributes(this, offset + headerLength));
            offset = skipAttributes(offset + headerLength);
        }
    }

    /** The class, name and descriptor of the method that holds a local or anonymous class (JVMS 4.7.7). */
    public record EnclosingMethod(String owner, String name, String descriptor) {}

    public @Nullable EnclosingMethod enclosingMethod() {
        int attribute = attributes().find("EnclosingMethod");
        if (attribute == Attributes.ABSENT || u2(attribute + 2) == 0) {
            return null;
        }
        int method = item(u2(attribute + 2), NAME_AND_TYPE_TAG);
        return new EnclosingMethod(className(u2(attribute)), utf8At(method), utf8At(method + 2));
    }

    /** The bootstrap method of an {@code invokedynamic}'s constant and then its arguments, as {@link #constant} gives them. */
    public List<Object> bootstrap(int poolIndex) {
        int table = attributes().find("BootstrapMethods");
        int index = u2(item(poolIndex, INVOKE_DYNAMIC_TAG));
        if (index >= count(table)) {
            throw malformed("an invokedynamic has no bootstrap method");
        }
        int entry = table + 2;
        for (int skipped = 0; skipped < index; skipped++) {
            entry += 4 + 2 * u2(entry + 2);
        }
        item(u2(entry), METHOD_HANDLE_TAG);
        List<Object> constants = new ArrayList<>(List.of(constant(u2(entry))));
        for (int i = 0; i < u2(entry + 2); i++) {
            constants.add(constant(u2(entry + 4 + 2 * i)));
        }
        return constants;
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

    /** This, {@link #u2} and {@link #tag} stay under the 35 bytes that the JVM's quick compiler inlines. */
    int u1(int offset) {
        try {
            return bytes[offset] & 0xFF;
        } catch (ArrayIndexOutOfBoundsException e) {
            throw malformed(CORRUPT);
        }
    }

    int u2(int offset) {
        return u1(offset) << 8 | u1(offset + 1);
    }

    int s4(int offset) {
        return u2(offset) << 16 | u2(offset + 2);
    }

    /** The number at the start of a table; 0 if the table is {@link Attributes#ABSENT}. */
    int count(int table) {
        return table == Attributes.ABSENT ? 0 : u2(table);
    }

    /** The text whose constant pool index stands at the offset. The lock guards the buffer. */
    synchronized String utf8At(int offset) {
        if (tag(u2(offset)) != UTF8_TAG) {
            throw wrongKind(u2(offset));
        }
        try {
            return reader.readUTF8(offset, stringBuffer);
        } catch (RuntimeException e) {
            throw rejectedByAsm(e);
        }
    }

    /** Constant pool indexes run from 1 to just below this. */
    public int constantCount() {
        return reader.getItemCount();
    }

    /** 0 for an index that has no constant, such as the one after a long or a double. */
    public int tag(int poolIndex) {
        int offset = offsetOf(poolIndex);
        return offset == 0 ? 0 : bytes[offset - 1];
    }

    /** The pool indexes of the {@code invokedynamic} call sites, ascending. */
    public int[] callSites() {
        int[] sites = new int[constantCount()];
        int count = 0;
        for (int index = 1; index < sites.length; index++) {
            if (tag(index) == INVOKE_DYNAMIC_TAG) {
                sites[count++] = index;
            }
        }
        return Arrays.copyOf(sites, count);
    }

    private int offsetOf(int poolIndex) {
        return poolIndex < reader.getItemCount() ? reader.getItem(poolIndex) : 0;
    }

    /** The offset of a constant's contents. */
    int item(int poolIndex, int tag) {
        if (poolIndex >= reader.getItemCount() || tag(poolIndex) != tag) {
            throw wrongKind(poolIndex);
        }
        return reader.getItem(poolIndex);
    }

    private BadInputException wrongKind(int poolIndex) {
        return malformed("constant " + poolIndex + " is missing or of the wrong kind");
    }

    /** The name in a class constant: an internal name or an array descriptor. */
    public String className(int poolIndex) {
        return utf8At(item(poolIndex, CLASS_TAG));
    }

    public String string(int poolIndex) {
        return utf8At(item(poolIndex, STRING_TAG));
    }

    /** A loadable constant, as {@link ClassReader#readConst} gives it. */
    public synchronized Object constant(int poolIndex) {
        try {
            return reader.readConst(poolIndex, stringBuffer);
        } catch (RuntimeException e) {
            throw rejectedByAsm(e);
        }
    }

    /** The constant pool index of the class in a reference to a member. */
    public int referenceOwner(int poolIndex) {
        return u2(reference(poolIndex));
    }

    public String referenceName(int poolIndex) {
        return utf8At(nameAndType(poolIndex));
    }

    public String referenceDescriptor(int poolIndex) {
        return utf8At(nameAndType(poolIndex) + 2);
    }

    private int nameAndType(int poolIndex) {
        return item(u2(reference(poolIndex) + 2), NAME_AND_TYPE_TAG);
    }

    private int reference(int poolIndex) {
        return switch (tag(poolIndex)) {
            case FIELD_TAG, METHOD_TAG, INTERFACE_METHOD_TAG, DYNAMIC_TAG, INVOKE_DYNAMIC_TAG ->
                reader.getItem(poolIndex);
            default -> throw wrongKind(poolIndex);
        };
    }

    /** The classes in a constant that is a class or a descriptor, or a text that reads like a field's, as annotations have. */
    public List<String> classesIn(int poolIndex) {
        int offset = item(poolIndex, tag(poolIndex));
        return Descriptors.classNames(
                switch (tag(poolIndex)) {
                    case CLASS_TAG -> utf8At(offset).startsWith("[") ? utf8At(offset) : "L" + utf8At(offset) + ";";
                    case NAME_AND_TYPE_TAG -> utf8At(offset + 2);
                    case METHOD_TYPE_TAG -> utf8At(offset);
                    case UTF8_TAG ->
                        bytes[offset + 1 + u2(offset)] == ';' && (bytes[offset + 2] == 'L' || bytes[offset + 2] == '[')
                                ? new String(bytes, offset + 2, u2(offset), StandardCharsets.UTF_8)
                                : "";
                    default -> "";
                });
    }

    /** Whether any name or text starts with these ASCII characters. It decodes nothing, so it rules most classes out fast. */
    public boolean spells(String prefix) {
        for (int index = reader.getItemCount() - 1; index > 0; index--) {
            int text = reader.getItem(index) + 2;
            boolean same = bytes[text] == prefix.charAt(0) && tag(index) == UTF8_TAG && u2(text - 2) >= prefix.length();
            for (int i = 1; same && i < prefix.length(); i++) {
                same = bytes[text + i] == prefix.charAt(i);
            }
            if (same) {
                return true;
            }
        }
        return false;
    }
}
