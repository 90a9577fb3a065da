package app;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.google.gson.annotations.JsonAdapter;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Reads and writes objects that the code never constructs. */
public class GsonApp {
    enum Status {
        OPEN,
        @SerializedName("sent")
        SHIPPED
    }

    record Address(String city, int zip) {}

    static class Line {
        final String product;
        final int quantity;

        Line(String product, int quantity) {
            this.product = product;
            this.quantity = quantity;
        }

        @Override
        public String toString() {
            return quantity + " x " + product;
        }
    }

    static class Cents extends TypeAdapter<Long> {
        @Override
        public void write(JsonWriter out, Long cents) throws IOException {
            out.value(cents / 100.0);
        }

        @Override
        public Long read(JsonReader in) throws IOException {
            return Math.round(in.nextDouble() * 100);
        }
    }

    static class Order {
        @SerializedName("no")
        int number;

        @JsonAdapter(Cents.class)
        Long total;

        String currency = "EUR";
        Status status;
        Address address;
        List<Line> lines;
        Map<String, Object> extras;
    }

    public static void main(String[] args) {
        String json = """
                [{"no": 7, "total": 12.5, "status": "sent", "address": {"city": "Graz", "zip": 8010},
                  "lines": [{"product": "tea", "quantity": 2}], "extras": {"gift": true, "tags": ["a"]}}]""";
        Gson gson = new GsonBuilder().setPrettyPrinting().create();
        List<Order> orders = gson.fromJson(json, new TypeToken<List<Order>>() {}.getType());
        for (Order order : orders) {
            System.out.println(order.total + " " + order.status + " " + order.address + " " + order.lines);
        }
        System.out.println(gson.toJson(orders));
        System.out.println(JsonParser.parseString(json));
    }
}
