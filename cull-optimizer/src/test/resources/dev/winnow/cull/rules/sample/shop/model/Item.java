package shop.model;

public class Item extends Entity {
    @shop.Keep.Json
    @shop.Keep
    String name;

    public Item(String name) {}

    @Override
    public String getName() {
        return name;
    }

    public void setName(String name) {}

    @Override
    void check() {}

    public void tag(@shop.Keep String tag) {}
}
