/** The passes over a method's graph. Each states the invariant that makes it safe, and looks at one method only. */
package dev.winnow.translate.optimize;
