package small;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

public class Main {
    public static void main(String[] arguments) {
        Cart cart = new Cart();
        cart.add(new Book("Dune", 12));
        cart.add(new Pen(Colour.BLUE));
        System.out.println(new Receipt(cart, new Percentage(10)));
    }
}

interface Product {
    String name();

    int price();
}

record Book(String name, int price) implements Product {}

enum Colour {
    BLUE,
    RED
}

class Pen implements Product {
    private final Colour colour;

    Pen(Colour colour) {
        this.colour = colour;
    }

    @Override
    public String name() {
        return colour + " pen";
    }

    @Override
    public int price() {
        return 2;
    }
}

interface Discount {
    int apply(int price);
}

record Percentage(int percent) implements Discount {
    @Override
    public int apply(int price) {
        return price * (100 - percent) / 100;
    }
}

record Voucher(int amount) implements Discount {
    @Override
    public int apply(int price) {
        return Math.max(0, price - amount);
    }
}

class Cart {
    private final List<Product> products = new ArrayList<>();

    void add(Product product) {
        products.add(product);
        products.sort(Comparator.comparing(Product::name));
    }

    void clear() {
        products.clear();
    }

    int total() {
        return products.stream().mapToInt(Product::price).sum();
    }
}

record Receipt(Cart cart, Discount discount) {
    @Override
    public String toString() {
        return "To pay: " + discount.apply(cart.total());
    }
}
