package com.acme;

import java.io.*;
import java.util.*;
import org.apache.pdfbox.*;
import org.apache.pdfbox.pdmodel.*;
import org.apache.pdfbox.pdmodel.encryption.*;
import org.apache.pdfbox.pdmodel.font.*;
import org.apache.pdfbox.text.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        System.setProperty("pdfbox.fontcache", ".");
        var o = new ByteArrayOutputStream();
        try (var d = new PDDocument()) {
            var g = new PDPage();
            d.addPage(g);
            var f = PDType0Font.load(
                    d, Main.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
            try (var c = new PDPageContentStream(d, g)) {
                c.beginText();
                c.setFont(f, 12);
                c.newLineAtOffset(50, 700);
                c.showText("Invoice 42");
                c.endText();
                c.addRect(10, 10, 100, 100);
                c.fill();
            }
            var sp = new StandardProtectionPolicy("o", "u", new AccessPermission());
            sp.setEncryptionKeyLength(128);
            d.protect(sp);
            d.save(o);
        }
        try (var d = Loader.loadPDF(o.toByteArray(), "u")) {
            p(new PDFTextStripper().getText(d));
            var im = new org.apache.pdfbox.rendering.PDFRenderer(d).renderImage(0);
            p(Arrays.hashCode(im.getRGB(0, 0, 600, 700, null, 0, 600)));
        }
    }
}
