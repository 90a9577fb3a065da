/** What a look at all live code at once adds to the {@code World}, before any method is translated. */
package dev.winnow.translate.facts;
