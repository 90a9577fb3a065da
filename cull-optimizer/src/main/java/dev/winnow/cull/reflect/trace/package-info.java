/**
 * What live code shows of a value. {@link dev.winnow.cull.reflect.trace.Tracer} proves which strings and classes an
 * operand can be, or says that it does not know. {@link dev.winnow.cull.reflect.trace.ClassFlow} finds the classes that
 * can reach an operand for which there is no proof. Nothing here decides what stays.
 */
package dev.winnow.cull.reflect.trace;
