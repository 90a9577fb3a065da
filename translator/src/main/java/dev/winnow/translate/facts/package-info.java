/** What a look at all live code at once shows, before any method is translated. */
package dev.winnow.translate.facts;
