/** A method as a control-flow graph of typed values in single-assignment form, with every check of the JVM explicit. */
package dev.winnow.translate.ir;
