package com.acme;

import java.io.*;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import org.apache.lucene.analysis.*;
import org.apache.lucene.analysis.custom.*;
import org.apache.lucene.analysis.en.*;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.*;
import org.apache.lucene.store.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        for (Analyzer an : List.of(
                new EnglishAnalyzer(),
                CustomAnalyzer.builder()
                        .withTokenizer("standard")
                        .addTokenFilter("lowercase")
                        .addTokenFilter("snowballPorter", "language", "Finnish")
                        .build())) {
            Directory d = FSDirectory.open(Files.createTempDirectory(Path.of("."), "l"));
            try (var w = new IndexWriter(d, new IndexWriterConfig(an))) {
                for (int i = 0; i < 500; i++) {
                    var x = new Document();
                    x.add(new TextField(
                            "t", "running dogs taloissa " + i + (i % 7 == 0 ? " jumped foxes" : ""), Field.Store.YES));
                    x.add(new IntPoint("n", i));
                    x.add(new NumericDocValuesField("s", -i));
                    x.add(new KnnFloatVectorField("v", new float[] {i, 1}));
                    w.addDocument(x);
                    if (i % 100 == 0) w.commit();
                }
                w.forceMerge(1);
            }
            var s = new IndexSearcher(DirectoryReader.open(d));
            for (String q : List.of("fox", "run AND 4*", "jumpd~", "taloissa"))
                p(s.search(new QueryParser("t", an).parse(q), 3, new Sort(new SortField("s", SortField.Type.LONG)))
                        .totalHits);
            p(s.count(IntPoint.newRangeQuery("n", 3, 30)));
            p(s.search(new KnnFloatVectorQuery("v", new float[] {9, 1}, 1), 1).scoreDocs[0].doc);
        }
    }
}
