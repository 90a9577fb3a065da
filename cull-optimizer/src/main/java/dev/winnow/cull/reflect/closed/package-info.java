/** What reflection needs besides where the class library is compiled with the program, and no class can be defined. */
package dev.winnow.cull.reflect.closed;
