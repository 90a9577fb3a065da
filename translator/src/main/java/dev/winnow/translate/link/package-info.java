/**
 * Warns of what the C compiler or the linker would refuse in native code. {@link
 * dev.winnow.translate.link.NativeLinkCheck} is the way in.
 */
package dev.winnow.translate.link;
