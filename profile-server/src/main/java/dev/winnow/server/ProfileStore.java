package dev.winnow.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Keeps uploads. An upload is there whole or not at all, and never changes. */
interface ProfileStore {
    interface TreeReader {
        void accept(byte[] packed) throws IOException;
    }

    /** The names that have an upload, in any order. */
    List<String> services() throws IOException;

    /** A service's uploads that overlap the range, in any order. */
    List<Upload> uploads(String service, TimeRange range) throws IOException;

    /** Gives the tree at each place, in the order of the places. */
    void read(String service, List<StoredChunk.Place> places, TreeReader reader) throws IOException;

    /**
     * Returns once the upload is on disk, and every query finds it.
     *
     * @param trees the file that the upload's places refer to
     */
    void add(Upload upload, Path trees) throws IOException;

    /** Removes what an {@link #add} that failed or was killed has left. If it got to its end, the upload stays. */
    void abandon(String uploadId) throws IOException;
}
