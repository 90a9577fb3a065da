/**
 * What stands in for a proof. Each {@link dev.winnow.cull.reflect.guess.Guess} goes by what the code and the resources
 * say, and never by which input holds a class or what its package is called.
 */
package dev.winnow.cull.reflect.guess;
