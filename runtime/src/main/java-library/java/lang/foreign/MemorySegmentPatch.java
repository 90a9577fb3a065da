package java.lang.foreign;

/** Only names a parameter of the constructors of buffers in some releases. */
public interface MemorySegmentPatch {}
