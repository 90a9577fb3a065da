// The calls that Kotlin's compiler writes for dividing UInt values.
package app;

public class UnsignedDivision {
    public static void main(String[] args) {
        int large = -294967296;
        System.out.println(Integer.compareUnsigned(large, 7));
        System.out.println(Integer.divideUnsigned(large, 7));
        System.out.println(Integer.remainderUnsigned(large, 7));
    }
}
