package com.acme;

import java.io.*;
import java.util.*;
import org.apache.poi.hssf.usermodel.*;
import org.apache.poi.ss.usermodel.*;
import org.apache.poi.xssf.usermodel.*;
import org.apache.poi.xwpf.usermodel.XWPFDocument;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        for (Workbook b : List.of(new HSSFWorkbook(), new XSSFWorkbook())) {
            var s = b.createSheet("s");
            var st = b.createCellStyle();
            var f = b.createFont();
            f.setBold(true);
            st.setFont(f);
            st.setBorderTop(BorderStyle.THIN);
            for (int i = 0; i < 5; i++) {
                var c = s.createRow(i).createCell(0);
                c.setCellValue(i * 1.5);
                c.setCellStyle(st);
            }
            s.createRow(6).createCell(0).setCellFormula("SUM(A1:A5)&UPPER(\"x\")");
            var o = new ByteArrayOutputStream();
            b.write(o);
            var r = WorkbookFactory.create(new ByteArrayInputStream(o.toByteArray()));
            p(new DataFormatter()
                    .formatCellValue(
                            r.getSheetAt(0).getRow(6).getCell(0),
                            r.getCreationHelper().createFormulaEvaluator()));
        }
        var d = new XWPFDocument();
        d.createParagraph().createRun().setText("hello");
        d.createTable(2, 2);
        var o = new ByteArrayOutputStream();
        d.write(o);
        p(new XWPFDocument(new ByteArrayInputStream(o.toByteArray()))
                .getParagraphs()
                .get(0)
                .getText());
    }
}
