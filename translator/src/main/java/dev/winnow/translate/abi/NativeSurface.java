package dev.winnow.translate.abi;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.abi.Offers;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.symbols.NativeIndex;
import dev.winnow.translate.c.CText;
import dev.winnow.translate.world.JavaType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;

/**
 * The part of a program that has ParparVM's names: what native text names, the classes of the prefix header, and on a
 * platform that gains native code later, the kept members of all those classes.
 *
 * <p>Those names can be ambiguous. One that is stays undefined, and is an error only if it is a whole identifier of the
 * native text rather than part of a longer one.
 */
public final class NativeSurface {
    private final NativeIndex index;
    private final Set<String> runtimeFiles;
    private final boolean offersKeptCode;
    private final SortedSet<ClassInfo> classes;
    private final List<Export> exports;
    private final Set<FieldInfo> statics = new HashSet<>();
    private final Set<FieldInfo> fields = new HashSet<>();
    private final Set<FieldInfo> openFields = new HashSet<>();

    /** @throws BadInputException if native code uses a name that stands for two things */
    public NativeSurface(Analysis analysis, Set<String> runtimeFiles) {
        this.runtimeFiles = Set.copyOf(runtimeFiles);
        index = analysis.natives();
        offersKeptCode = analysis.graph().platform().gainsNativeCodeLater();
        classes = Offers.prefixClasses(analysis.graph());
        Set<String> ambiguous = ambiguousSymbols(analysis.nativeUses());
        Exports gathered = new Exports(analysis.reachability(), index, ambiguous);
        for (NativeUse use : analysis.nativeUses()) {
            gathered.addNamed(use);
            if (use.member() instanceof FieldInfo field) {
                fields.add(field);
                if (use.kind() == NativeUse.Kind.FIELD && needsBarrier(field) && index.hasIdentifier(use.symbol())) {
                    openFields.add(field);
                }
            } else if (use.kind() == NativeUse.Kind.CLASS && !ambiguous.contains(use.symbol()) && canHaveHeader(use)) {
                classes.addAll(use.namedUnder().supertypes());
            }
        }
        dropUnnameableSupertypes();
        for (ClassInfo type : classes) {
            gathered.addLiveNatives(type);
            if (offersKeptCode) {
                gathered.addOffered(type);
            }
        }
        exports = gathered.all();
        for (Export export : exports) {
            if (export.form() == Export.Form.SET) {
                fields.add(export.field());
            } else if (export.form() == Export.Form.STORAGE) {
                statics.add(export.field());
            }
        }
    }

    /** The classes that have a header, sorted. */
    public SortedSet<ClassInfo> classes() {
        return classes;
    }

    List<Export> exports() {
        return exports;
    }

    /** Whether the headers declare the kept members that native text does not name. */
    boolean offersKeptCode() {
        return offersKeptCode;
    }

    /** The fields that native code may write. */
    public Set<FieldInfo> fields() {
        return fields;
    }

    /** Whether a store into the field's struct member is one that the optimiser and the collector allow for. */
    boolean isWritableMember(FieldInfo field) {
        return needsBarrier(field) ? isOpen(field) : fields.contains(field);
    }

    /** The static fields whose storage native code names. */
    public Set<FieldInfo> statics() {
        return statics;
    }

    /** Whether native code can store a reference into the field with no barrier, because it names the struct member. */
    public boolean isOpen(FieldInfo field) {
        return openFields.contains(field);
    }

    /** Whether native code can reach an array of references without a function that tells the collector of it. */
    public boolean opensArrays() {
        return canHoldReferenceArray(openFields) || canHoldReferenceArray(statics);
    }

    private static boolean canHoldReferenceArray(Set<FieldInfo> fields) {
        for (FieldInfo field : fields) {
            String descriptor = field.descriptor();
            String inner = descriptor.length() > 2 ? descriptor.substring(1, descriptor.length() - 1) : "";
            if (descriptor.charAt(0) == '[' ? descriptor.length() > 2 : JavaType.isSupertypeOfArrays(inner)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the name is part of an identifier of the native text. */
    public boolean mentions(String name) {
        return index.contains(name);
    }

    private Set<String> ambiguousSymbols(List<NativeUse> all) {
        Map<String, NativeUse> bySymbol = new HashMap<>();
        Set<String> ambiguous = new HashSet<>();
        for (NativeUse use : all) {
            NativeUse other = bySymbol.putIfAbsent(use.symbol(), use);
            if (other != null && subject(other) != subject(use)) {
                ambiguous.add(use.symbol());
                if (isUsedWhole(use) && other.kind() == use.kind()) {
                    throw new BadInputException(
                            use.location().file() + ":" + use.location().line() + ": the name "
                                    + use.symbol() + " stands for both " + subject(other) + " and " + subject(use)
                                    + "; rename one of them");
                }
            }
        }
        return ambiguous;
    }

    private static Item subject(NativeUse use) {
        return use.member() != null ? use.member() : use.namedUnder();
    }

    private boolean isUsedWhole(NativeUse use) {
        String symbol = use.symbol();
        List<String> forms =
                switch (use.kind()) {
                    case CLASS ->
                        List.of(
                                symbol,
                                Mangler.classObject(symbol, 0),
                                Mangler.STRUCT + symbol,
                                Mangler.classId(symbol, 0));
                    case FIELD -> List.of(symbol, Mangler.GET_FIELD + symbol, Mangler.SET_FIELD + symbol);
                    default -> List.of(symbol);
                };
        for (String form : forms) {
            if (index.hasIdentifier(form)) {
                return true;
            }
        }
        return false;
    }

    /** The only reference that native code stores into a string is to an array that it has just made. */
    private static boolean needsBarrier(FieldInfo field) {
        return field.descriptor().length() > 1 && !field.owner().name().equals("java/lang/String");
    }

    /** A class outside any package has a name so short that it turns up inside others, or as that of a native header. */
    private boolean canHaveHeader(NativeUse use) {
        if (!CText.isIdentifier(use.symbol())) {
            return false;
        }
        if (use.namedUnder().name().indexOf('/') >= 0) {
            return true;
        }
        for (Path file : index.files()) {
            if (String.valueOf(file.getFileName()).equalsIgnoreCase(use.symbol() + ".h")) {
                return false;
            }
        }
        return isUsedWhole(use);
    }

    /** Supertypes come along without being named, so their names have not been checked. */
    private void dropUnnameableSupertypes() {
        Map<String, ClassInfo> byName = new HashMap<>();
        for (ClassInfo type : new ArrayList<>(classes)) {
            String name = Mangler.className(type);
            ClassInfo other = byName.putIfAbsent(name, type);
            if (other != null) {
                classes.remove(other);
            }
            if (other != null || !CText.isIdentifier(name) || isReserved(name)) {
                classes.remove(type);
            }
        }
    }

    /** Whether a header of this name could take the place of the runtime's, on a disk that ignores case. */
    private boolean isReserved(String name) {
        String file = name.toLowerCase(Locale.ROOT) + ".h";
        return runtimeFiles.contains(file) || file.equals(Headers.INDEX);
    }
}
