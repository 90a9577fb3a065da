package dev.winnow.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;

/**
 * The chunks that one request added. As JSON, this is what both stores keep, so a change to it, to its parts or to
 * {@link PackedTrees} needs a new format, and a way to read the old one.
 *
 * @param name what the uploader called the recording; may be empty
 */
record Upload(int format, String id, String service, String name, TimeRange span, List<StoredChunk> chunks) {
    static final int FORMAT = 1;

    static Upload read(JsonNode json) throws IOException {
        if (json.path("format").asInt() != FORMAT) {
            throw new IOException(
                    "an upload is stored in format " + json.get("format") + ", and this winnow reads format " + FORMAT);
        }
        return Encodings.JSON.treeToValue(json, Upload.class);
    }
}
