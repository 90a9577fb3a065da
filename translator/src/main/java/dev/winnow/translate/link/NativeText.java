package dev.winnow.translate.link;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What one C-family file declares, defines and uses. Unlike the scan that decides what to keep, this leaves out
 * comments, strings and groups that are never compiled. No macro is expanded, so it errs towards a name being defined.
 */
final class NativeText {
    /** A call of what may be a Java method. */
    record MethodCall(Occurrence occurrence, boolean passesThreadState) {}

    /** Of names that may be Java methods'. Any use that a macro could turn into a definition counts as one. */
    final List<Occurrence> methodDefinitions = new ArrayList<>();

    final List<MethodCall> methodCalls = new ArrayList<>();

    /** Of names that look like the runtime's. */
    final List<Occurrence> runtimeUses = new ArrayList<>();

    /** Every word that stands where it could be being declared. */
    final Set<String> declared = new HashSet<>();

    /** The file's own prototypes of setters that take no thread state. */
    final List<Occurrence> shortSetters = new ArrayList<>();

    final List<Occurrence> macros = new ArrayList<>();

    /** The names between quotes. */
    final List<Occurrence> includes = new ArrayList<>();

    final Set<ConditionalGroup> groups = new LinkedHashSet<>();

    /** The words that macros paste something onto. */
    final List<String> pastedStarts = new ArrayList<>();
}
