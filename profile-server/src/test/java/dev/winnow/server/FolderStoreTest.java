package dev.winnow.server;

import static dev.winnow.server.SampleRecording.joined;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.flame.WeightedTree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FolderStoreTest extends StoreSuite {
    @Override
    ProfileStore open(Path data) throws IOException {
        return new FolderStore(data);
    }

    @Override
    String[] options() {
        return new String[0];
    }

    @Override
    void plant(String json, byte[] tree) throws IOException {
        Path service = Files.createDirectories(
                folder.resolve("services/8d9001d32c6a703d95921a77115050f33dd823d3f1730bd35215dcbecad6dc20"));
        byte[] length = ByteBuffer.allocate(4).putInt(json.length()).array();
        Files.write(service.resolve("1000_2000_old.upload"), joined(length, json.getBytes(UTF_8), tree));
    }

    @Override
    void assertHoldsNothing() throws IOException {
        assertThat(TestServer.filesOfUploads(folder)).isEmpty();
    }

    @Test
    void aFolderThatCannotBeWrittenFailsTheUploadAndKeepsNoPart() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("services").resolve(Encodings.sha256("shop")));
        server.upload("shop", SAMPLE.whole()).refused(503, "the store failed");
        Files.delete(obstacle);
        assertHoldsNothing();
    }

    @Test
    void aTotalPast64BitsIsRefused() throws IOException {
        WeightedTree tree = new WeightedTree("nanosecond");
        tree.add(tree.child(WeightedTree.ROOT, tree.label("park", WeightedTree.Kind.METHOD)), 1L << 62);
        assertThatThrownBy(() -> PackedTrees.addTo(tree, PackedTrees.pack(tree)))
                .hasMessageContaining("shorter range");
    }
}
