/**
 * The server of {@code winnow serve}. {@code Routes} answers requests, {@code Profiles} turns uploads into trees and
 * merges them, and a {@code ProfileStore} keeps them.
 */
package dev.winnow.server;
