/**
 * What the JDK's reflective methods do. {@link dev.winnow.cull.reflect.jdk.JdkTable} gives each its effects, and {@link
 * dev.winnow.cull.reflect.jdk.JdkCalls} applies those to what the tracer proves, or else hands the site to a guess.
 */
package dev.winnow.cull.reflect.jdk;
