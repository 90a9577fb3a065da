package dev.winnow.cull.output;

import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The inputs' resources in one output, such that the program finds there what it found on its class path. */
final class CarriedResources {
    private static final String META_INF = "META-INF/";
    private static final String SERVICES = "META-INF/services/";
    private static final int NAMES_IN_A_WARNING = 5;

    private static final List<String> LEGAL_NOTICES = List.of("LICENSE", "NOTICE", "DEPENDENCIES", "COPYING");

    private final Survivors survivors;
    private final String prefix;
    private final Map<String, List<Resource>> copiesByName = new LinkedHashMap<>();
    private final Set<Path> signedInputs = new LinkedHashSet<>();
    private final List<String> clashes = new ArrayList<>();
    private final List<OutputEntry> entries = new ArrayList<>();
    private boolean hasManifest;
    private boolean multiRelease;

    /**
     * Leaves out manifests and module descriptors, which are merged by their own rules.
     *
     * @param prefix the folder of the output in which they go
     */
    CarriedResources(Inputs inputs, String prefix, Survivors survivors) {
        this.survivors = survivors;
        this.prefix = prefix;
        for (Path input : inputs.paths()) {
            multiRelease |= inputs.isMultiRelease(input);
        }
        Map<String, Path> owners = new HashMap<>();
        for (Resource resource : inputs.resources()) {
            String name = resource.name();
            String topName = topOfMetaInf(name);
            if (isSignature(topName)) {
                signedInputs.add(resource.input());
            } else if (topName.equals("MANIFEST.MF")) {
                hasManifest = true;
            } else if (!topName.equals("INDEX.LIST")
                    && !ModuleDescriptors.isDescriptor(name)
                    && (!multiRelease || keepsItsMeaning(resource, inputs, owners))) {
                copiesByName.computeIfAbsent(name, key -> new ArrayList<>()).add(resource);
            }
        }
        for (Map.Entry<String, List<Resource>> copies : copiesByName.entrySet()) {
            entries.add(merge(copies.getKey(), copies.getValue()));
        }
    }

    List<OutputEntry> entries() {
        return entries;
    }

    boolean hasManifest() {
        return hasManifest;
    }

    boolean isMultiRelease() {
        return multiRelease;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Path input : signedInputs) {
            warnings.add(input + " is signed; the cull invalidates the signature, so the output has none");
        }
        if (!clashes.isEmpty()) {
            int shown = Math.min(clashes.size(), NAMES_IN_A_WARNING);
            warnings.add("several inputs hold different files of one name, and the output has only the first:\n  "
                    + String.join("\n  ", clashes.subList(0, shown))
                    + (shown < clashes.size() ? "\n  and " + (clashes.size() - shown) + " more" : ""));
        }
        return warnings;
    }

    /** In a multi-release output, a version that the class path never showed would come to hide the file that it did. */
    private static boolean keepsItsMeaning(Resource resource, Inputs inputs, Map<String, Path> owners) {
        String name = resource.name();
        if (EntryNames.release(name) == 0) {
            owners.putIfAbsent(name, resource.input());
            return true;
        }
        return inputs.isMultiRelease(resource.input())
                && resource.input().equals(owners.getOrDefault(EntryNames.unversioned(name), resource.input()));
    }

    private OutputEntry merge(String name, List<Resource> copies) {
        boolean listsProviders = name.startsWith(SERVICES) && name.indexOf('/', SERVICES.length()) < 0;
        OutputEntry first = OutputEntry.of(prefix.concat(name), copies.get(0));
        if (copies.size() == 1 && !listsProviders) {
            return first;
        }
        List<byte[]> contents = distinctContents(copies);
        byte[] merged = contents.size() > 1 ? join(copies.get(0), contents) : null;
        if (merged == null && listsProviders) {
            merged = mergeProviders(contents);
        } else if (merged == null && contents.size() > 1) {
            clashes.add(copies.get(0).location());
        }
        return merged == null || Arrays.equals(merged, contents.get(0))
                ? first
                : new OutputEntry.Ready(first.name(), merged);
    }

    private static byte @Nullable [] join(Resource first, List<byte[]> contents) {
        try {
            return isLegalNotice(first.name())
                    ? JoinedResources.ofLines(contents)
                    : JoinedResources.join(first.name(), contents);
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(
                    "cannot join " + first.location() + " with the other inputs' copies: " + e.getMessage(), e);
        }
    }

    /** A provider that was removed would stop the service loader with an error, so its line goes too. */
    private byte[] mergeProviders(List<byte[]> contents) {
        List<byte[]> parts = new ArrayList<>();
        for (byte[] content : contents) {
            StringBuilder kept = new StringBuilder();
            boolean changed = false;
            String text = new String(content, StandardCharsets.UTF_8);
            for (StringTokenizer lines = new StringTokenizer(text, "\r\n"); lines.hasMoreTokens(); ) {
                String line = lines.nextToken();
                if (survivors.isRemoved(
                        line.substring(0, (line + "#").indexOf('#')).trim())) {
                    changed = true;
                } else {
                    kept.append(line).append('\n');
                }
            }
            parts.add(changed ? kept.toString().getBytes(StandardCharsets.UTF_8) : content);
        }
        return JoinedResources.ofLines(parts);
    }

    private static List<byte[]> distinctContents(List<Resource> copies) {
        List<byte[]> contents = new ArrayList<>();
        for (Resource copy : copies) {
            byte[] bytes = copy.bytes();
            boolean seen = false;
            for (byte[] content : contents) {
                seen |= Arrays.equals(content, bytes);
            }
            if (!seen) {
                contents.add(bytes);
            }
        }
        return contents;
    }

    /** In upper case, the name of a file directly in META-INF, where letter case does not count; else empty. */
    private static String topOfMetaInf(String name) {
        return name.regionMatches(true, 0, META_INF, 0, META_INF.length()) && name.indexOf('/', META_INF.length()) < 0
                ? name.substring(META_INF.length()).toUpperCase(Locale.ROOT)
                : "";
    }

    private static boolean isSignature(String topName) {
        return topName.endsWith(".SF")
                || topName.endsWith(".RSA")
                || topName.endsWith(".DSA")
                || topName.endsWith(".EC")
                || topName.startsWith("SIG-");
    }

    private static boolean isLegalNotice(String name) {
        String fileName = name.indexOf('/') < 0 ? name.toUpperCase(Locale.ROOT) : topOfMetaInf(name);
        for (String notice : LEGAL_NOTICES) {
            if (fileName.startsWith(notice)) {
                return true;
            }
        }
        return false;
    }
}
