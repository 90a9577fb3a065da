/** Answers about a finished analysis: why an item stays or goes, what it costs, and whether a real run agrees. */
package dev.winnow.cull.explain;
