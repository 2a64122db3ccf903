import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		int n = new Scanner(System.in).nextInt();
		int[][] dp = new int[n + 1][12];
		for (int j = 2; j <= 10; j++) dp[1][j] = 1;
		for (int i = 2; i <= n; i++)
			for (int j = 1; j <= 10; j++) dp[i][j] = (dp[i - 1][j - 1] + dp[i - 1][j + 1]) % 1000000000;
		long sum = 0;
		for (int v : dp[n]) sum += v;
		System.out.println(sum % 1000000000);
	}
}
