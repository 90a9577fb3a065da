package app;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.Map;

/** Maps beans, records and subtypes whose accessors only Jackson calls. */
public class JacksonApp {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Circle.class, name = "circle"),
        @JsonSubTypes.Type(value = Square.class, name = "square")
    })
    public interface Shape {}

    public record Circle(double radius) implements Shape {}

    public static class Square implements Shape {
        private final int side;

        @JsonCreator
        Square(@JsonProperty("side") int side) {
            this.side = side;
        }

        public int getArea() {
            return side * side;
        }
    }

    public enum Colour {
        RED;

        @JsonValue
        String code() {
            return "#f00";
        }
    }

    public static class Drawing {
        public Colour colour;
        private List<Shape> shapes;

        public List<Shape> getShapes() {
            return shapes;
        }

        public void setShapes(List<Shape> shapes) {
            this.shapes = shapes;
        }
    }

    public static class Author {
        public String getName() {
            return "unknown";
        }
    }

    public static void main(String[] args) throws Exception {
        ObjectMapper mapper = JsonMapper.builder()
                .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                .build();
        String json = """
                [{"colour": "#f00", "shapes": [{"kind": "circle", "radius": 2}, {"kind": "square", "side": 3}]}]""";
        List<Drawing> drawings = mapper.readValue(json, new TypeReference<List<Drawing>>() {});
        System.out.println(mapper.writerWithDefaultPrettyPrinter().writeValueAsString(drawings));
        System.out.println(mapper.writeValueAsString(Map.of("author", new Author())));
        System.out.println(mapper.readTree(json).at("/0/shapes/1/side"));
    }
}
