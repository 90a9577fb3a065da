// Drives parts of Codename One's core that need no display.
package app;

import com.codename1.io.CSVParser;
import com.codename1.io.JSONParser;
import com.codename1.io.gzip.*;
import com.codename1.processing.Result;
import com.codename1.properties.*;
import com.codename1.ui.geom.*;
import com.codename1.util.Base64;
import com.codename1.util.*;
import com.codename1.util.regex.RE;
import com.codename1.xml.*;
import java.io.*;
import java.util.*;

public class Main {
    static final Random random = new Random(1);

    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "json" -> json();
            case "xml" -> xml();
            case "csv" -> csv();
            case "gzip" -> gzip();
            case "regex" -> regex();
            case "big-numbers" -> bigNumbers();
            case "math" -> math();
            case "geometry" -> geometry();
            case "properties" -> properties();
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    static String word() {
        StringBuilder word = new StringBuilder();
        for (int i = random.nextInt(6); i >= 0; i--) word.append("abcdeXY01\u00e9\u4e2d".charAt(random.nextInt(11)));
        return word.toString();
    }

    static Reader reader(String text) throws IOException {
        return new InputStreamReader(new ByteArrayInputStream(text.getBytes("UTF-8")), "UTF-8");
    }

    static String jsonValue(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 6)) {
            case 0 -> "\"" + word() + "\\n\\u0041\\\"\"";
            case 1 -> Integer.toString(random.nextInt(2000) - 1000);
            case 2 -> random.nextInt(1000) + "." + random.nextInt(100) + (random.nextBoolean() ? "e-2" : "");
            case 3 -> random.nextBoolean() ? "true" : "null";
            case 4 -> "[" + jsonValue(depth - 1) + ", " + jsonValue(depth - 1) + "]";
            default -> "{\"" + word() + "\": " + jsonValue(depth - 1) + ", \"k\": " + jsonValue(depth - 1) + "}";
        };
    }

    static void json() throws IOException {
        for (int i = 0; i < 300; i++) {
            JSONParser parser = new JSONParser();
            parser.setUseLongsInstance(i % 2 == 0);
            Map<String, Object> parsed = parser.parseJSON(reader("{\"id\": " + i + ", \"body\": " + jsonValue(4) + "}"));
            System.out.println(parsed + " " + Result.fromContent(parsed).getAsInteger("/id") + " " + JSONParser.mapToJson(parsed));
        }
    }

    static String xmlElement(int depth) {
        String children = depth == 0 ? word() + " &amp; &#233;" : xmlElement(depth - 1) + "<!-- note -->" + xmlElement(random.nextInt(depth));
        return "<n" + depth + " rank=\"" + random.nextInt(4) + "\" name='" + word() + "'>" + children + "</n" + depth + ">";
    }

    static void xml() throws IOException {
        for (int i = 0; i < 100; i++) {
            Element root = new XMLParser().parse(reader("<?xml version=\"1.0\"?>" + xmlElement(3)));
            System.out.println(new XMLWriter(i % 2 == 0).toXML(root) + root.getDescendantsByTagName("n0").size());
            System.out.println(Arrays.toString(Result.fromContent(root).getAsStringArray("//n0[@rank > 1]/@name")));
        }
    }

    static void csv() throws IOException {
        for (int i = 0; i < 200; i++) {
            String text = word() + ",\"" + word() + ",\"\"" + word() + "\"\"\"," + i + "\r\n" + word() + ",," + word() + "\n";
            System.out.println(Arrays.deepToString(new CSVParser().parse(reader(text))));
            System.out.println(StringUtil.join(StringUtil.tokenize(StringUtil.replaceAll(text, "\"", "'"), ",\r\n"), "|"));
        }
    }

    static void gzip() throws IOException {
        for (int size = 1; size < 300_000; size *= 3) {
            StringBuilder text = new StringBuilder();
            while (text.length() < size) text.append(word()).append(' ');
            byte[] original = text.toString().getBytes("UTF-8");
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(packed)) {
                out.write(original);
            }
            String encoded = Base64.encode(packed.toByteArray());
            ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(Base64.decode(encoded.getBytes("UTF-8"))))) {
                byte[] buffer = new byte[1000];
                for (int count; (count = in.read(buffer)) > 0; ) unpacked.write(buffer, 0, count);
            }
            System.out.println(packed.size() + " " + encoded.hashCode() + " " + Arrays.equals(original, unpacked.toByteArray()));
        }
    }

    static void regex() {
        for (String pattern : new String[] {"a+b*", "([a-e]+)(\\d)", "^(X|Y).*?1$", "(\\w)\\1", "[^a-c ]{2,3}", "\\s[[:upper:]]", "(a(b"}) {
            for (int i = 0; i < 100; i++) {
                String text = word() + " " + word() + word();
                try {
                    RE regex = new RE(pattern, i % 2 == 0 ? RE.MATCH_NORMAL : RE.MATCH_CASEINDEPENDENT);
                    System.out.println((regex.match(text) ? regex.getParen(regex.getParenCount() - 1) : "no match") + " "
                            + regex.subst(text, "<>") + " " + Arrays.toString(regex.split(text)));
                } catch (RuntimeException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }

    static BigInteger big(int bytes) {
        byte[] magnitude = new byte[1 + random.nextInt(bytes)];
        random.nextBytes(magnitude);
        return new BigInteger(1, magnitude).add(BigInteger.valueOf(2));
    }

    static void bigNumbers() {
        for (int i = 0; i < 150; i++) {
            BigInteger a = big(300), b = big(90), c = big(20);
            System.out.println(a.multiply(b).subtract(c.pow(5)) + " " + a.divide(b).toString(16) + " " + a.gcd(b) + " " + a.modPow(c, b)
                    + " " + a.negate().shiftRight(i).xor(b).bitCount() + " " + new BigInteger(a.toString()).equals(a));
            System.out.println(new BigDecimal(b, 3).multiply(new BigDecimal(c, 3)).round());
        }
    }

    static void math() {
        for (int i = 0; i < 2000; i++) {
            double x = (random.nextDouble() - 0.3) * (i % 3 == 0 ? 1 : 40);
            String line = "";
            for (double y : new double[] {MathUtil.exp(x), MathUtil.log(x), MathUtil.log10(x), MathUtil.pow(Math.abs(x), x), MathUtil.asin(x),
                    MathUtil.acos(x), MathUtil.atan(x), MathUtil.atan2(x, i - 1000), MathUtil.ulp(x), MathUtil.round(x)}) {
                line += Double.doubleToLongBits(y) + " ";
            }
            System.out.println(line);
        }
    }

    static void geometry() {
        for (int i = 0; i < 200; i++) {
            GeneralPath path = new GeneralPath(i % 2);
            path.moveTo(coordinate(), coordinate());
            path.lineTo(coordinate(), coordinate());
            path.quadTo(coordinate(), coordinate(), coordinate(), coordinate());
            path.lineTo(coordinate(), coordinate());
            path.closePath();
            StringBuilder inside = new StringBuilder();
            for (int point = 0; point < 64; point++) inside.append(path.contains(point % 8 * 12, point / 8 * 12) ? '#' : '.');
            Rectangle bounds = path.getBounds();
            System.out.println(inside + " " + bounds + " " + bounds.intersection(new Rectangle(20, 20, 30, 30)));
        }
    }

    static float coordinate() {
        return random.nextInt(800) / 8f;
    }

    public static class Item implements PropertyBusinessObject {
        final Property<String, Item> name = new Property<>("name");
        final IntProperty<Item> count = new IntProperty<>("count", 1);
        final ListProperty<String, Item> tags = new ListProperty<>("tags");
        final PropertyIndex index = new PropertyIndex(this, "Item", name, count, tags);

        public PropertyIndex getPropertyIndex() {
            return index;
        }
    }

    static void properties() {
        for (int i = 0; i < 50; i++) {
            Item item = new Item();
            item.count.addChangeListener(property -> System.out.println("changed to " + property));
            item.name.set(word()).count.set(i).tags.add(word()).tags.add(word());
            Item copy = (Item) item.index.newInstance();
            copy.index.populateFromMap(item.index.toMapRepresentation());
            System.out.println(copy.index.toJSON() + " " + copy.index.equals(item.index));
        }
    }
}
