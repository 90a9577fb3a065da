package programs;

/** For the time and the memory that starting takes. */
public final class Hello {
    public static void main(String[] arguments) {
        System.out.println("Hello");
    }
}
