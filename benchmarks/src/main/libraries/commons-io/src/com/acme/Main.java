package com.acme;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReversedLinesFileReader;
import org.apache.commons.io.input.XmlStreamReader;

public class Main {

    public static void main(String[] args) throws Exception {
File root = Files.createTempDirectory("io").toFile();
File notes = new File(root, "a/b/notes.txt");
FileUtils.writeLines(notes, "UTF-8", List.of("één", "twee", "drie"));
FileUtils.copyDirectory(new File(root, "a"), new File(root, "c"));
System.out.println(FileUtils.listFiles(root, new String[] {"txt"}, true).size() + " " + FileUtils.sizeOfDirectory(root));
System.out.println(FileUtils.checksumCRC32(notes) + " " + PathUtils.countDirectory(root.toPath()));
try (ReversedLinesFileReader reader = ReversedLinesFileReader.builder().setFile(notes).setCharset("UTF-8").get()) { System.out.println(reader.readLines(3)); }
byte[] marked = "\uFEFF<?xml version='1.0' encoding='UTF-16'?><a/>".getBytes(StandardCharsets.UTF_16LE);
System.out.println(XmlStreamReader.builder().setByteArray(marked).get().getEncoding());
System.out.println(IOUtils.toString(BOMInputStream.builder().setByteArray("\uFEFFhi".getBytes(StandardCharsets.UTF_8)).get(), StandardCharsets.UTF_8));
System.out.println(FilenameUtils.normalize("/x/./y/../z.tar.gz") + " " + FileUtils.byteCountToDisplaySize(123456789));
FileUtils.deleteDirectory(root);
System.out.println(root.exists());
    }
}
