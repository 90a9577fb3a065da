package com.acme;

import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

public class Main {
public static class Line { public String item; public double price; }

public static class Invoice { private int number; private List<Line> lines;

public int getNumber() { return number; }

public void setNumber(int number) { this.number = number; }

public List<Line> getLines() { return lines; }

public void setLines(List<Line> lines) { this.lines = lines; } }

    public static void main(String[] args) throws Exception {
Yaml yaml = new Yaml();
Map<String, Object> plain = yaml.load("base: &b {x: 1, y: [2.5, true, ~]}\nmore: {<<: *b, z: 0x1F}\ntext: |\n  two\n  lines\nbig: 123456789012345678901\n");
System.out.println(plain);
System.out.println(yaml.dump(plain));
Invoice invoice = yaml.loadAs("number: 7\nlines:\n- {item: tea, price: 2.5}\n", Invoice.class);
System.out.println(invoice.getLines().get(0).item + " " + yaml.dumpAsMap(invoice));
try { yaml.load("a: [1, 2"); } catch (RuntimeException e) { System.out.println(e.getMessage()); }
    }
}
