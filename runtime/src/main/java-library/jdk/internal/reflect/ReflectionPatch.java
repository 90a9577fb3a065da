package jdk.internal.reflect;

@Natives("getCallerClass")
final class ReflectionPatch {}
