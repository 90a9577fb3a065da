package programs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parsing: reads a JSON document into maps and lists, and writes it out again. */
final class Json {
    private String text;
    private int position;

    long run() {
        text = catalogue();
        long checksum = 0;
        for (int i = 0; i < 60; i++) {
            position = 0;
            StringBuilder out = new StringBuilder();
            write(read(), out);
            checksum += out.toString().equals(text) ? out.length() : -1;
        }
        return checksum;
    }

    private static String catalogue() {
        Dice dice = new Dice(2);
        StringBuilder json = new StringBuilder("[");
        for (int i = 0; i < 1500; i++) {
            json.append(i == 0 ? "" : ",")
                    .append("{\"id\":" + dice.below(1_000_000) + ",\"name\":\"" + dice.word() + " \\\"" + dice.word())
                    .append("\\\"\",\"stocked\":" + (i % 3 == 0) + ",\"tags\":[\"" + dice.word() + "\",\""
                            + dice.word())
                    .append("\"],\"size\":{\"width\":" + dice.below(500) + ",\"height\":" + dice.below(500) + "}}");
        }
        return json.append(']').toString();
    }

    private Object read() {
        char c = text.charAt(position++);
        if (c == '{') {
            Map<String, Object> members = new LinkedHashMap<>();
            do {
                String key = (String) read();
                position++;
                members.put(key, read());
            } while (text.charAt(position++) == ',');
            return members;
        }
        if (c == '[') {
            List<Object> elements = new ArrayList<>();
            do {
                elements.add(read());
            } while (text.charAt(position++) == ',');
            return elements;
        }
        if (c == '"') {
            StringBuilder string = new StringBuilder();
            while ((c = text.charAt(position++)) != '"') {
                string.append(c == '\\' ? text.charAt(position++) : c);
            }
            return string.toString();
        }
        int start = position - 1;
        while (",]}".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        String word = text.substring(start, position);
        return Character.isDigit(c) ? (Object) Long.parseLong(word) : (Object) word.equals("true");
    }

    private static void write(Object value, StringBuilder out) {
        if (value instanceof Map<?, ?> members) {
            char separator = '{';
            for (Map.Entry<?, ?> member : members.entrySet()) {
                write(member.getKey(), out.append(separator));
                write(member.getValue(), out.append(':'));
                separator = ',';
            }
            out.append('}');
        } else if (value instanceof List<?> elements) {
            char separator = '[';
            for (Object element : elements) {
                write(element, out.append(separator));
                separator = ',';
            }
            out.append(']');
        } else if (value instanceof String string) {
            out.append('"');
            for (int i = 0; i < string.length(); i++) {
                if (string.charAt(i) == '"') {
                    out.append('\\');
                }
                out.append(string.charAt(i));
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }
}
