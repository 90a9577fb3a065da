/**
 * Flame graphs. A {@link dev.winnow.flame.Recording} adds its events up into a {@link dev.winnow.flame.WeightedTree},
 * and a {@link dev.winnow.flame.FlameFormat} writes any such tree.
 */
package dev.winnow.flame;
