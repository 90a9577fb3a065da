/**
 * Winnow's commands as Maven goals. A goal makes a command line of the project and its parameters, and runs that,
 * so the two cannot differ in what they do or say.
 */
package dev.winnow.maven;
