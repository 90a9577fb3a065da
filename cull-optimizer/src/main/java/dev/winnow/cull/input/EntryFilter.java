package dev.winnow.cull.input;

import java.nio.file.Path;

/** Which files of folders and jars count. */
public interface EntryFilter {
    /** Every file. */
    EntryFilter ALL = new EntryFilter() {
        @Override
        public boolean accepts(Path container, String name) {
            return true;
        }
    };

    boolean accepts(Path container, String name);
}
