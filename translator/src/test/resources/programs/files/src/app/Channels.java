package app;

import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.*;

class Channels extends Checks {
    static void run(Path folder) throws Exception {
        Path file = folder.resolve("data");
        try (FileChannel channel = FileChannel.open(file, CREATE_NEW, READ, WRITE)) {
            buffers(channel);
            mapping(channel, file);
            locks(channel, file);
        }
        try (FileInputStream in = new FileInputStream(file.toFile()); FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            show("streams", () -> all(in.skip(2), in.getChannel().position(), out.getChannel().position(), in.getChannel().transferTo(1, Long.MAX_VALUE, out.getChannel()), Files.size(file)));
            show("wrong way", () -> in.getChannel().write(ByteBuffer.allocate(1)));
            show("wrong way", () -> out.getChannel().read(ByteBuffer.allocate(1)));
            show("wrong way", () -> in.getChannel().map(MapMode.READ_WRITE, 0, 1));
            show("too short", () -> in.getChannel().map(MapMode.READ_ONLY, 0, 1 << 20));
            in.getChannel().close();
            show("closed with its channel", in::read);
        }
        interrupts(file);
        pipe(folder.resolve("pipe"));
        Files.delete(file);
        // Far more than the limit on direct memory, unless dropped buffers are freed.
        long total = 0;
        for (int i = 0; i < 40; i++) {
            total += ByteBuffer.allocateDirect(16 << 20).put(i, (byte) i).get(i);
        }
        System.out.println(total);
    }

    static String text(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.flip().remaining()];
        buffer.get(bytes);
        return new String(bytes);
    }

    static void buffers(FileChannel channel) throws IOException {
        ByteBuffer direct = ByteBuffer.allocateDirect(8).put("direct".getBytes()).flip();
        ByteBuffer slice = ByteBuffer.wrap("..slice..".getBytes(), 2, 5).slice().asReadOnlyBuffer();
        show("write", () -> all(channel.write(new ByteBuffer[] {direct, slice}), channel.write(slice), channel.write(slice.position(3), 20), channel.position(), channel.size()));
        ByteBuffer heap = ByteBuffer.allocate(9).position(2).slice();
        show("read", () -> all(channel.position(1).read(new ByteBuffer[] {direct.clear().limit(3), heap}), text(direct), text(heap), channel.read(heap.clear(), 19), channel.read(heap, 22), channel.read(ByteBuffer.allocate(0))));
        show("read only", () -> channel.read(slice.clear()));
        show("negative", () -> channel.read(heap, -1));
        show("truncate", () -> all(channel.truncate(100).size(), channel.truncate(6).size(), channel.position()));
        show("transfer", () -> all(channel.transferFrom(java.nio.channels.Channels.newChannel(new ByteArrayInputStream(new byte[100_000])), 6, 70_000), channel.transferFrom(java.nio.channels.Channels.newChannel(new ByteArrayInputStream(new byte[1])), 80_000, 1), channel.position(), channel.size()));
        channel.force(true);
        channel.force(false);
    }

    static void mapping(FileChannel channel, Path file) throws IOException {
        MappedByteBuffer shared = channel.map(MapMode.READ_WRITE, 5001, 100_000);
        shared.order(ByteOrder.LITTLE_ENDIAN).putInt(99_996, 0x01020304);
        shared.force(99_000, 1000).force();
        channel.map(MapMode.PRIVATE, 5001, 10).put((byte) 9);
        MappedByteBuffer readOnly = channel.map(MapMode.READ_ONLY, 0, channel.size());
        show("mapped", () -> all(channel.size(), readOnly.getInt(104_997), readOnly.get(5001), readOnly.load().isLoaded(), Files.readAllBytes(file)[105_000], channel.map(MapMode.READ_WRITE, 0, 0).force().capacity()));
        show("mapped", () -> readOnly.put((byte) 1));
    }

    static void locks(FileChannel channel, Path file) throws IOException {
        FileLock lock = channel.lock(0, 10, false);
        FileChannel other = FileChannel.open(file, READ);
        show("overlap", () -> other.tryLock(9, 5, true));
        FileLock beside = other.tryLock(10, 5, true);
        lock.release();
        show("lock", () -> all(lock.isValid(), beside, other.lock(0, 10, true).isValid()));
        other.close();
        show("lock", () -> all(beside.isValid(), channel.tryLock().size()));
    }

    static void interrupts(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file);
        Thread.currentThread().interrupt();
        show("streams go on", () -> all(Files.readAllBytes(file).length, Files.newInputStream(file).read()));
        show("interrupted", channel::size);
        show("interrupted", () -> all(Thread.interrupted(), channel.isOpen()));
        show("interrupted", channel::size);
    }

    /** Collections go on while a thread is blocked, and do not end its call. */
    static void pipe(Path pipe) throws Exception {
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        Thread reader = new Thread(() -> show("blocked", () -> new FileInputStream(pipe.toFile()).read()));
        reader.start();
        for (int i = 0; i < 5; i++) {
            Thread.sleep(10);
            System.gc();
        }
        try (OutputStream out = new FileOutputStream(pipe.toFile())) {
            System.gc();
            out.write(7);
            reader.join();
            FileChannel channel = FileChannel.open(pipe);
            reader = new Thread(() -> show("blocked", () -> channel.read(ByteBuffer.allocate(1))));
            reader.start();
            Thread.sleep(30);
            reader.interrupt();
            reader.join();
        }
        Files.delete(pipe);
    }
}
