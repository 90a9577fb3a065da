package com.acme;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes orders as JSON, and reads them back as objects and as a tree. */
class Job {
    public record Line(String article, int count, double price) {}

    public record Order(long number, String customer, List<Line> lines, Map<String, String> notes) {}

    private static final ObjectMapper MAPPER = new ObjectMapper();

    static Object run(Path data) throws Exception {
        long checksum = 0;
        for (int number = 0; number < 10_000; number++) {
            List<Line> lines = new ArrayList<>();
            for (int line = 0; line < number % 9; line++) {
                lines.add(new Line("article " + number * line, line, number / 4.0));
            }
            byte[] json = MAPPER.writeValueAsBytes(new Order(number, "customer " + number % 97, lines, Map.of("door", "left")));
            checksum += MAPPER.readValue(json, Order.class).lines().hashCode() + MAPPER.readTree(json).size();
        }
        return checksum;
    }
}
