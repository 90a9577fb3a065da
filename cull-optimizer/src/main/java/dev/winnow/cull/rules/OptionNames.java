package dev.winnow.cull.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names of ProGuard's and R8's options, and last winnow's own. */
final class OptionNames {
    /** What follows an option that concerns only optimising, renaming or packaging. */
    enum Argument {
        NONE,
        WORD,
        OPTIONAL_WORD,
        OPTIONAL_FILTER,
        CLASS_SPEC,
        LEVEL_AND_OPTIONAL_CLASS_SPEC
    }

    /** Any prefix of a name is accepted too, and stands for the first name here that has it. */
    static final List<String> NAMES = List.of(("-include -basedirectory -injars -outjars -libraryjars"
                    + " -skipnonpubliclibraryclasses -dontskipnonpubliclibraryclasses"
                    + " -dontskipnonpubliclibraryclassmembers -target -forceprocessing -if -keep -keepclassmembers"
                    + " -keepclasseswithmembers -keepnames -keepclassmembernames -keepclasseswithmembernames -keepcode"
                    + " -printseeds -keepdirectories -dontshrink -printusage -whyareyoukeeping -checkdiscard"
                    + " -dontoptimize -optimizationpasses -optimizations -assumenosideeffects"
                    + " -assumenoexternalsideeffects -assumenoescapingparameters -assumenoexternalreturnvalues"
                    + " -assumevalues -allowaccessmodification -mergeinterfacesaggressively -optimizeaggressively"
                    + " -dontobfuscate -printmapping -applymapping -obfuscationdictionary -classobfuscationdictionary"
                    + " -packageobfuscationdictionary -overloadaggressively -useuniqueclassmembernames"
                    + " -dontusemixedcaseclassnames -keeppackagenames -flattenpackagehierarchy -repackageclasses"
                    + " -defaultpackage -keepattributes -keepparameternames -renamesourcefileattribute"
                    + " -adaptclassstrings -adaptresourcefilenames -adaptresourcefilecontents -keepkotlinmetadata"
                    + " -dontprocesskotlinmetadata -dontpreverify -microedition -android -dontcompress -zipalign"
                    + " -verbose -dontnote -dontwarn -ignorewarnings -printconfiguration -dump"
                    + " -addconfigurationdebugging -dontrepackage -processkotlinnullchecks -alwaysinline"
                    + " -identifiernamestring -maximumremovedandroidloglevel -keystore -keystorepassword -keyalias"
                    + " -keypassword -keepresourcexmlelements -shrinkunusedprotofields -convertchecknotnull"
                    + " -whyareyounotinlining -checkenumunboxed -dontguess -dontloadservice")
            .split(" "));

    private static final List<String> MODIFIERS = List.of(("includedescriptorclasses includecode allowshrinking"
                    + " allowoptimization allowobfuscation allowaccessmodification allowrepackage allowannotationremoval"
                    + " allowpermittedsubclassesremoval allowcodereplacement allowfinalmodification"
                    + " exactly declarations")
            .split(" "));

    private OptionNames() {}

    /** The full name of an option, or null if there is none such. */
    static @Nullable String fullName(String word) {
        return complete(word, NAMES);
    }

    /** The full name of a keep option's modifier, or null if there is none such. */
    static @Nullable String fullModifier(String word) {
        return complete(word, MODIFIERS);
    }

    private static @Nullable String complete(String word, List<String> names) {
        if (names.contains(word)) {
            return word;
        }
        return names.stream()
                .filter(name -> word.length() > 1 && name.startsWith(word))
                .findFirst()
                .orElse(null);
    }

    /** The argument of an option that winnow accepts and ignores. */
    static Argument ignoredArgument(String name) {
        return switch (name) {
            case "-optimizationpasses",
                    "-target",
                    "-zipalign",
                    "-keystore",
                    "-keystorepassword",
                    "-keyalias",
                    "-keypassword",
                    "-applymapping",
                    "-obfuscationdictionary",
                    "-classobfuscationdictionary",
                    "-packageobfuscationdictionary" -> Argument.WORD;
            case "-printmapping",
                    "-dump",
                    "-repackageclasses",
                    "-defaultpackage",
                    "-flattenpackagehierarchy",
                    "-renamesourcefileattribute",
                    "-processkotlinnullchecks" -> Argument.OPTIONAL_WORD;
            case "-optimizations",
                    "-keepattributes",
                    "-keeppackagenames",
                    "-adaptresourcefilenames",
                    "-adaptresourcefilecontents",
                    "-dontcompress",
                    "-keepresourcexmlelements",
                    "-keepdirectories",
                    "-dontnote" -> Argument.OPTIONAL_FILTER;
            case "-assumenoexternalsideeffects",
                    "-assumenoescapingparameters",
                    "-assumenoexternalreturnvalues",
                    "-alwaysinline",
                    "-convertchecknotnull",
                    "-whyareyounotinlining",
                    "-checkenumunboxed",
                    "-identifiernamestring" -> Argument.CLASS_SPEC;
            case "-maximumremovedandroidloglevel" -> Argument.LEVEL_AND_OPTIONAL_CLASS_SPEC;
            default -> Argument.NONE;
        };
    }
}
