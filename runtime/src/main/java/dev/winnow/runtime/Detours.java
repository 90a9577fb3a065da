package dev.winnow.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/**
 * Sends some classes' calls of a method to a static one in the core, which takes the receiver first. That cuts a
 * dependency and leaves the rest of the caller as the JDK has it.
 */
final class Detours {
    /**
     * @param method the owner, a dot, the name, and the start of the descriptor
     * @param callers what the names of the calling classes start with
     */
    record Detour(String method, String owner, String name, List<String> callers) {
        Detour(String method, String owner, String name, String... callers) {
            this(method, owner, name, List.of(callers));
        }
    }

    record StandIn(String user, String name, List<String> types) {}

    private static final String ZONE_NAMES = "sun/util/cldr/CLDRTimeZoneNameProviderImpl";
    private static final String ZONE_FACTS = "sun/util/calendar/ZoneFacts";
    private static final List<String> REGEX = List.of("java/util/regex/Pattern", "java/util/regex/Matcher");
    private static final String FILES = "jdk/internal/data/JdkFiles";
    private static final String CHARSETS = "sun/nio/cs/KeptCharsets";
    private static final String RESOURCE = "java/lang/Class.getResourceAsStream(";
    private static final String UNICODE_DATA = "jdk/internal/icu/impl/ICUBinary.getRequiredData(";
    private static final String BREAK_RULES = "sun/util/resources/BreakIteratorResourceBundle";
    private static final String[] LOCALE_PROVIDERS = {"sun/util/locale/provider/", "sun/util/cldr/"};

    /** They would turn an exception that names the option into one that does not. */
    private static final String[] CHARSET_NAMERS = {
        "java/io/PrintStream",
        "java/io/PrintWriter",
        "java/net/URLDecoder",
        "java/net/URLEncoder",
        "java/util/Formatter",
        "sun/nio/cs/StreamDecoder",
        "sun/nio/cs/StreamEncoder"
    };

    static final List<Detour> ALL = List.of(
            new Detour(RESOURCE, FILES, "characterNames", "java/lang/CharacterName"),
            new Detour(RESOURCE, FILES, "domainNameRules", "java/net/IDN"),
            new Detour(RESOURCE, FILES, "hijrahMonths", "java/time/chrono/HijrahChronology"),
            new Detour(RESOURCE, FILES, "currencies", "java/util/Currency"),
            new Detour(RESOURCE, FILES, "shiftJis0213", "sun/nio/cs/ext/SJIS_0213"),
            new Detour(UNICODE_DATA, FILES, "normalization", "jdk/internal/icu/impl/NormalizerImpl"),
            new Detour(UNICODE_DATA, FILES, "characterProperties", "jdk/internal/icu/impl/UCharacterProperty"),
            new Detour(UNICODE_DATA, FILES, "directions", "jdk/internal/icu/impl/UBiDiProps"),
            new Detour("java/lang/Class.getModule(", FILES, "noModule", BREAK_RULES),
            new Detour("java/lang/Module.getResourceAsStream(", FILES, "breakRules", BREAK_RULES),
            new Detour("java/io/File.exists(", FILES, "isInJavaHome", "java/util/Currency"),
            new Detour("sun/nio/cs/ext/ExtendedCharsets.aliasesFor(", CHARSETS, "aliasesFor", "sun/nio/cs/ext/"),
            new Detour("java/nio/charset/Charset.forName(Ljava/lang/String;)", CHARSETS, "forName", CHARSET_NAMERS),
            new Detour("java/lang/System.getLogger(", "sun/util/locale/QuietLogger", "named", LOCALE_PROVIDERS),
            new Detour(
                    "java/text/MessageFormat.format(Ljava/lang/String;",
                    "sun/util/locale/Patterns",
                    "format",
                    LOCALE_PROVIDERS),
            new Detour("java/util/TimeZone.toZoneId(", ZONE_FACTS, "of", ZONE_NAMES),
            new Detour("sun/util/calendar/ZoneInfo.toZoneId(", ZONE_FACTS, "of", ZONE_NAMES),
            new Detour("java/io/PrintStream.printf(", "java/lang/Messages", "printf", "java/util/TimeZone"));

    /** Where a class calls only a few methods of some types, one small class has those. */
    static final List<StandIn> STAND_INS = List.of(
            new StandIn(
                    "sun/util/calendar/ZoneInfoFile",
                    "sun/util/calendar/WallTime",
                    List.of("java/time/LocalDateTime", "java/time/LocalTime", "java/time/ZoneOffset")),
            new StandIn("java/util/Formatter", "java/util/FormatScanner", REGEX),
            new StandIn("java/util/Formatter$FormatSpecifier", "java/util/FormatScanner", REGEX),
            new StandIn(ZONE_NAMES, ZONE_FACTS, List.of("java/time/ZoneId", "java/time/zone/ZoneRules")));

    private final List<Detour> detours = new ArrayList<>();
    private final Map<String, String> standIns = new HashMap<>();

    /** Those of one class. */
    Detours(String className) {
        for (Detour detour : ALL) {
            for (String caller : detour.callers()) {
                if (className.startsWith(caller)) {
                    detours.add(detour);
                }
            }
        }
        for (StandIn standIn : STAND_INS) {
            if (standIn.user().equals(className)) {
                standIn.types().forEach(type -> standIns.put(type, standIn.name()));
            }
        }
    }

    boolean isEmpty() {
        return detours.isEmpty() && standIns.isEmpty();
    }

    /** Goes last, since the detours name the JDK's types. */
    ClassVisitor standInsBefore(ClassVisitor writer) {
        return standIns.isEmpty() ? writer : new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, standIns));
    }

    MethodVisitor before(MethodVisitor writer) {
        return new MethodVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                for (Detour detour : detours) {
                    if ((owner + "." + name + descriptor).startsWith(detour.method())) {
                        String receiver = opcode == Opcodes.INVOKESTATIC ? "" : "L" + owner + ";";
                        String withReceiver = "(" + receiver + descriptor.substring(1);
                        super.visitMethodInsn(Opcodes.INVOKESTATIC, detour.owner(), detour.name(), withReceiver, false);
                        return;
                    }
                }
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
        };
    }
}
