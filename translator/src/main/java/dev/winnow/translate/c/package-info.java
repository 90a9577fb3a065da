/** C text: names, constants, and one function for each method. */
package dev.winnow.translate.c;
