package dev.winnow.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps uploads in Elasticsearch or OpenSearch, which have no transactions. So an upload starts as an empty document in
 * {@code INDEX-uploads}, its trees go into {@code INDEX-trees}, and only then is the first document filled in. That
 * write and {@link #abandon}'s delete both name the empty document's version, so that only one of them succeeds.
 */
final class SearchStore implements ProfileStore {
    /** A larger tree takes several documents. Their ids follow from this, so it is part of the format. */
    static final int PIECE_BYTES = 256 << 10;
    /** The trees of one request, far below the usual limits on its size of 10 to 100 MB. */
    private static final int BATCH_BYTES = 1 << 20;
    /** The hits of one request. No search gives more than 10,000. */
    private static final int PAGE = 500;

    private static final String NO_INDEX = "index_not_found_exception";
    private static final String SETTINGS =
            "{\"settings\": {\"auto_expand_replicas\": \"0-1\"}, \"mappings\": {\"dynamic\": false, \"properties\": {%s}}}";
    private static final String UPLOAD_FIELDS = """
            "id": {"type": "keyword"}, "service": {"type": "keyword"},
            "span": {"properties": {"start": {"type": "long"}, "end": {"type": "long"}}}""";
    private static final String TREE_FIELDS = """
            "upload": {"type": "keyword"}, "bytes": {"type": "binary"}""";

    private final SearchClient client;
    private final String uploads;
    private final String trees;

    SearchStore(SearchClient client, String index) throws IOException {
        if (!index.matches("[a-z0-9][a-z0-9._-]{0,99}")) {
            throw new IOException("--index takes small letters and digits, and after the first also . _ and -");
        }
        this.client = client;
        this.uploads = index + "-uploads";
        this.trees = index + "-trees";
    }

    @Override
    public List<String> services() throws IOException {
        List<String> services = new ArrayList<>();
        Map<String, Object> names = new HashMap<>(
                Map.of("size", PAGE, "sources", List.of(Map.of("name", clause("terms", "field", "service")))));
        while (true) {
            JsonNode page = search(Map.of("size", 0, "aggs", clause("names", "composite", names)))
                    .at("/aggregations/names");
            page.path("buckets")
                    .forEach(bucket -> services.add(bucket.at("/key/name").asText()));
            if (page.path("buckets").size() < PAGE) {
                return services;
            }
            names.put("after", page.path("after_key"));
        }
    }

    @Override
    public List<Upload> uploads(String service, TimeRange range) throws IOException {
        List<Object> filters = List.of(
                clause("term", "service", service),
                clause("range", "span.start", Map.of("lt", range.end())),
                clause("range", "span.end", Map.of("gt", range.start())));
        Map<String, Object> request =
                new HashMap<>(Map.of("size", PAGE, "sort", List.of("id"), "query", clause("bool", "filter", filters)));
        List<Upload> found = new ArrayList<>();
        while (true) {
            JsonNode hits = search(request).at("/hits/hits");
            for (JsonNode hit : hits) {
                found.add(Upload.read(hit.path("_source")));
                request.put("search_after", hit.path("sort"));
            }
            if (hits.size() < PAGE) {
                return found;
            }
        }
    }

    /** By default, a search answers with what some of the shards have. */
    private JsonNode search(Object request) throws IOException {
        return client.send("POST", uploads + "/_search?allow_partial_search_results=false", request, NO_INDEX);
    }

    /** Documents are fetched by id, which needs no refresh. */
    @Override
    public void read(String service, List<StoredChunk.Place> places, TreeReader reader) throws IOException {
        ByteArrayOutputStream tree = new ByteArrayOutputStream();
        int place = 0;
        for (List<StoredChunk.Place> batch : batchesOfPieces(places)) {
            List<String> ids = batch.stream().map(SearchStore::id).toList();
            JsonNode documents =
                    client.send("POST", trees + "/_mget", Map.of("ids", ids)).path("docs");
            for (int i = 0; i < ids.size(); i++) {
                byte[] piece = documents.path(i).at("/_source/bytes").binaryValue();
                if (piece == null || piece.length != batch.get(i).length()) {
                    throw client.failure("cannot give the tree " + ids.get(i) + ": "
                            + documents.path(i).at("/error/reason").asText("it is lost"));
                }
                tree.write(piece);
                if (tree.size() == places.get(place).length()) {
                    reader.accept(tree.toByteArray());
                    tree.reset();
                    place++;
                }
            }
        }
    }

    @Override
    public void add(Upload upload, Path file) throws IOException {
        // Each time, since a write to an index that was deleted would make it again, with the wrong mappings.
        create(uploads, UPLOAD_FIELDS);
        create(trees, TREE_FIELDS);
        String document = uploads + "/_doc/" + upload.id();
        JsonNode empty = client.send("PUT", document, Map.of());
        List<StoredChunk.Place> places = upload.chunks().stream()
                .flatMap(chunk -> chunk.trees().values().stream())
                .toList();
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            for (List<StoredChunk.Place> batch : batchesOfPieces(places)) {
                write(batch, in);
            }
        }
        client.send("PUT", document + ifStill(empty) + "&refresh=true", upload);
    }

    private void write(List<StoredChunk.Place> pieces, RandomAccessFile in) throws IOException {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        for (StoredChunk.Place piece : pieces) {
            byte[] bytes = new byte[piece.length()];
            in.seek(piece.offset());
            in.readFully(bytes);
            for (Object line :
                    List.of(clause("index", "_id", id(piece)), Map.of("upload", piece.upload(), "bytes", bytes))) {
                Encodings.JSON.writeValue(lines, line);
                lines.write('\n');
            }
        }
        // The request succeeds even if some of its items fail.
        JsonNode answer = client.send("POST", trees + "/_bulk", lines.toByteArray());
        if (answer.path("errors").asBoolean(true)) {
            throw client.failure("refused a tree: " + answer.findPath("reason").asText());
        }
    }

    @Override
    public void abandon(String uploadId) throws IOException {
        String document = uploads + "/_doc/" + uploadId;
        JsonNode found = client.send("GET", document, null, NO_INDEX);
        if (found.path("_source").has("id")) {
            return;
        }
        if (found.path("found").asBoolean()) {
            client.send("DELETE", document + ifStill(found), null);
        }
        client.send("POST", trees + "/_refresh", null, NO_INDEX);
        client.send(
                "POST",
                trees + "/_delete_by_query?refresh=true",
                Map.of("query", clause("term", "upload", uploadId)),
                NO_INDEX);
    }

    private void create(String index, String fields) throws IOException {
        if (client.send("GET", index + "/_mapping", null, NO_INDEX).has("error")) {
            client.send(
                    "PUT",
                    index,
                    Encodings.JSON.readTree(SETTINGS.formatted(fields)),
                    "resource_already_exists_exception");
        }
    }

    private static List<List<StoredChunk.Place>> batchesOfPieces(List<StoredChunk.Place> places) {
        List<List<StoredChunk.Place>> batches = new ArrayList<>();
        List<StoredChunk.Place> batch = new ArrayList<>();
        int bytes = BATCH_BYTES;
        for (StoredChunk.Place place : places) {
            for (int done = 0; done < place.length(); done += PIECE_BYTES) {
                if (bytes >= BATCH_BYTES || batch.size() == PAGE) {
                    batch = new ArrayList<>();
                    batches.add(batch);
                    bytes = 0;
                }
                int length = Math.min(PIECE_BYTES, place.length() - done);
                batch.add(new StoredChunk.Place(place.upload(), place.offset() + done, length));
                bytes += length;
            }
        }
        return batches;
    }

    private static String id(StoredChunk.Place piece) {
        return piece.upload() + "_" + piece.offset();
    }

    private static String ifStill(JsonNode document) {
        return "?if_seq_no=" + document.path("_seq_no").asLong() + "&if_primary_term="
                + document.path("_primary_term").asLong();
    }

    private static Map<String, Object> clause(String kind, String field, Object value) {
        return Map.of(kind, Map.of(field, value));
    }
}
