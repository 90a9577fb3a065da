package shop.model;

@shop.Keep.Json
public class Book extends Item {
    short pages;

    public Book() {
        super("");
    }

    public short getPages() {
        return pages;
    }
}
