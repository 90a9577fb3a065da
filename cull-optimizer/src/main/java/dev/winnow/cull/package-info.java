/**
 * The cull's API, and the order of its stages. The stages are in the packages below, and none of them imports from here.
 *
 * <p>These types are API: {@link Winnow}, {@link Program}, {@link Target}, {@link CullResult}, {@link Analysis}, {@link
 * InputException}, {@link DiscardCheckException}, {@link dev.winnow.cull.report.Counts} and {@link
 * dev.winnow.cull.testing.CullAssertions}. What the manual shows of them keeps working. Everything else is public only
 * for winnow's other modules, and may change in any release.
 */
package dev.winnow.cull;
