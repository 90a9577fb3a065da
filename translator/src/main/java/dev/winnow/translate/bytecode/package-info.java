/** From ASM's instruction lists to linked {@code Bytecode}, and from that to a graph. */
package dev.winnow.translate.bytecode;
