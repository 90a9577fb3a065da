package com.acme;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

public class Main {

    public static void main(String[] args) throws Exception {
byte[] content = "to be or not to be, ".repeat(500).getBytes(StandardCharsets.UTF_8);
for (String format : List.of("bzip2", "gz", "deflate", "lz4-framed", "snappy-framed")) {
ByteArrayOutputStream packed = new ByteArrayOutputStream();
try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(format, packed)) { out.write(content); }
InputStream in = new CompressorStreamFactory().createCompressorInputStream(new ByteArrayInputStream(packed.toByteArray()));
System.out.println(format + " " + packed.size() + " " + Arrays.equals(content, in.readAllBytes()));
}
ByteArrayOutputStream tar = new ByteArrayOutputStream();
try (TarArchiveOutputStream out = new TarArchiveOutputStream(tar, "UTF-8")) {
out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
TarArchiveEntry entry = new TarArchiveEntry("long/".repeat(30) + "name.txt");
entry.setSize(content.length);
out.putArchiveEntry(entry); out.write(content); out.closeArchiveEntry();
}
ByteArrayOutputStream zip = new ByteArrayOutputStream();
try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) { out.putArchiveEntry(new ZipArchiveEntry("play.txt")); out.write(content); out.closeArchiveEntry(); }
for (ByteArrayOutputStream archive : List.of(tar, zip)) {
ArchiveInputStream<? extends ArchiveEntry> in = new ArchiveStreamFactory().createArchiveInputStream(new ByteArrayInputStream(archive.toByteArray()));
System.out.println(in.getNextEntry().getName().length() + " " + in.readAllBytes().length);
}
    }
}
