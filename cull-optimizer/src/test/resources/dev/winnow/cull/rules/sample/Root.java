public class Root {
    Root next;
    String name;

    public static void main(String[] arguments) {}
}
