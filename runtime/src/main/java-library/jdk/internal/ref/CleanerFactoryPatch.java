package jdk.internal.ref;

import java.lang.ref.CleanerPatch;

/** Closes the files and frees the inflaters that a program drops. */
final class CleanerFactoryPatch {
    @Replaces
    private static final CleanerPatch commonCleaner = CleanerPatch.withoutThread();
}
