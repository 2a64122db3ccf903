import java.util.Scanner;

public class Stone {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int turns = n / 3 + n % 3;
        System.out.println(turns % 2 == 1 ? "SK" : "CY");
    }
}
