/**
 * The JSON report of a cull, and the difference between two reports. {@code docs/report.schema.json} defines the
 * format. Within a format keys may be added, so the reader passes over those it does not know.
 */
package dev.winnow.cull.report;
