/** What reflection is told of classes as the program runs, and how it calls their methods. */
package dev.winnow.translate.describe;
