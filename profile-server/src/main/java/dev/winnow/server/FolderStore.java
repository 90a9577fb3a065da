package dev.winnow.server;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps each upload in the file {@code services/DIGEST/START_END_ID.upload}: the length of its JSON in four bytes, the
 * JSON, and the trees. The digest is that of the service's name, so no name is a path, whatever the file system.
 */
final class FolderStore implements ProfileStore {
    private static final Pattern FILE_NAME = Pattern.compile("(-?\\d{1,18})_(-?\\d{1,18})_([\\w-]+)\\.upload");

    private record UploadFile(Path path, TimeRange span, String id) {}

    private final Path root;

    FolderStore(Path data) throws IOException {
        root = Files.createDirectories(data.resolve("services"));
        sync(data);
    }

    @Override
    public List<String> services() throws IOException {
        List<String> services = new ArrayList<>();
        for (Path folder : list(root)) {
            List<UploadFile> files = files(folder);
            if (!files.isEmpty()) {
                services.add(readUpload(files.get(0).path).service());
            }
        }
        return services;
    }

    @Override
    public List<Upload> uploads(String service, TimeRange range) throws IOException {
        List<Upload> uploads = new ArrayList<>();
        for (UploadFile file : files(folderOf(service))) {
            if (file.span.overlaps(range)) {
                uploads.add(readUpload(file.path));
            }
        }
        return uploads;
    }

    @Override
    public void read(String service, List<StoredChunk.Place> places, TreeReader reader) throws IOException {
        Map<String, Path> paths = new HashMap<>();
        files(folderOf(service)).forEach(file -> paths.put(file.id, file.path));
        for (StoredChunk.Place place : places) {
            Path path = paths.get(place.upload());
            if (path == null) {
                throw new IOException("the upload " + place.upload() + " has just been deleted");
            }
            try (DataInputStream in = new DataInputStream(Files.newInputStream(path))) {
                in.skipNBytes(in.readInt() + place.offset());
                byte[] packed = new byte[place.length()];
                in.readFully(packed);
                reader.accept(packed);
            } catch (IOException e) {
                throw cannotRead(path, e);
            }
        }
    }

    @Override
    public void add(Upload upload, Path trees) throws IOException {
        byte[] json = Encodings.JSON.writeValueAsBytes(upload);
        Path draft = draftOf(upload.id());
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(draft))) {
            out.writeInt(json.length);
            out.write(json);
            Files.copy(trees, out);
        }
        sync(draft);
        Path folder = Files.createDirectories(folderOf(upload.service()));
        sync(root);
        String name = upload.span().start() + "_" + upload.span().end() + "_" + upload.id() + ".upload";
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        sync(folder);
    }

    @Override
    public void abandon(String uploadId) throws IOException {
        Files.deleteIfExists(draftOf(uploadId));
    }

    private Path folderOf(String service) {
        return root.resolve(Encodings.sha256(service));
    }

    private Path draftOf(String uploadId) {
        return root.resolve(uploadId + ".draft");
    }

    private static Upload readUpload(Path path) throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(path))) {
            return Upload.read(Encodings.JSON.readTree(in.readNBytes(Math.max(0, in.readInt()))));
        } catch (IOException e) {
            throw cannotRead(path, e);
        }
    }

    private static IOException cannotRead(Path path, IOException cause) {
        return new IOException(
                "cannot read " + path + ": "
                        + (cause instanceof EOFException ? "it is cut short" : HttpRefusal.describe(cause)),
                cause);
    }

    private static List<UploadFile> files(Path folder) throws IOException {
        List<UploadFile> files = new ArrayList<>();
        for (Path path : Files.isDirectory(folder) ? list(folder) : List.<Path>of()) {
            Matcher name = FILE_NAME.matcher(String.valueOf(path.getFileName()));
            if (name.matches()) {
                TimeRange span = new TimeRange(Long.parseLong(name.group(1)), Long.parseLong(name.group(2)));
                files.add(new UploadFile(path, span, name.group(3)));
            }
        }
        return files;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }

    private static void sync(Path fileOrFolder) throws IOException {
        try (FileChannel channel = FileChannel.open(fileOrFolder)) {
            channel.force(true);
        }
    }
}
