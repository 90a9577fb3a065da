/** The border with native code that was written for ParparVM: its headers, its entry points, and calls into it. */
package dev.winnow.translate.abi;
