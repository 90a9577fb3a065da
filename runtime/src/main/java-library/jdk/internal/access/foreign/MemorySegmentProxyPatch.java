package jdk.internal.access.foreign;

/** Only names a parameter of the constructors of buffers in some releases. */
public abstract class MemorySegmentProxyPatch {
    MemorySegmentProxyPatch() {}
}
