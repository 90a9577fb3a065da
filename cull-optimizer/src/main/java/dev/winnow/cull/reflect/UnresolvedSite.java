package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.MethodInfo;

/**
 * A live reflective call whose target the code does not spell out. What it could plausibly reach is kept; a name that
 * comes from outside the inputs needs a keep rule.
 *
 * @param line the source line, or 0 if the class file has none
 * @param call such as {@code Class.forName}
 * @param unknown {@code "class"}, {@code "member"} or {@code "class and member"}
 */
public record UnresolvedSite(MethodInfo method, int line, String call, String unknown) {
    @Override
    public String toString() {
        return method + (line > 0 ? ", line " + line : "") + ": " + call + " with an unknown " + unknown;
    }
}
