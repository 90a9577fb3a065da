package shop.model;

public interface Named {
    String getName();

    default String describe() {
        return getName();
    }
}
