/**
 * Stands in for ParparVM's translator in a Codename One iOS build: takes its arguments, and leaves the Xcode project
 * that the build plugin goes on to edit. {@link dev.winnow.ios.IosBuild} is the way in.
 */
package dev.winnow.ios;
