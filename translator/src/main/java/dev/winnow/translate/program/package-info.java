/** From functions to a program: what is needed, the class tables, and which file each definition goes in. */
package dev.winnow.translate.program;
