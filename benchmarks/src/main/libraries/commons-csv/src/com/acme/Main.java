package com.acme;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

public class Main {
enum Column { NAME, PRICE, NOTE }

    public static void main(String[] args) throws Exception {
StringWriter text = new StringWriter();
try (CSVPrinter printer = CSVFormat.EXCEL.builder().setHeader(Column.class).build().print(text)) {
printer.printRecord("Åsa \"A\"", 12.5, "line\nbreak");
printer.printRecords(List.of(List.of("Bo", 3, ""), List.of("Cy, Jr", -1, "x")));
}
System.out.println(text);
try (CSVParser parser = CSVFormat.EXCEL.builder().setHeader().build().parse(new StringReader(text.toString()))) {
for (CSVRecord row : parser) { System.out.println(row.get(Column.NAME) + " " + row.toMap()); }
}
try { CSVFormat.RFC4180.parse(new StringReader("\"a\"b,c")).getRecords(); } catch (RuntimeException e) { System.out.println(e); }
    }
}
