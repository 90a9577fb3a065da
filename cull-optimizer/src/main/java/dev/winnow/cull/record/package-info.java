/** A Java agent that writes down all that a run uses, and the files that it writes. */
package dev.winnow.cull.record;
