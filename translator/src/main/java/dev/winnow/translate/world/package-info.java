/** What the closed world proves about types, fields, dispatch and initialization. All of it is thread-safe. */
package dev.winnow.translate.world;
