import java.io.*;
import java.util.*;

public class Main {
	static int N;
	static Long[][][][] memo = new Long[101][10][2][2];

	static long dfs(int len, int digit, int zero, int nine) {
		if (digit < 0 || digit > 9)
			return 0;
		if (digit == 0)
			zero = 1;
		if (digit == 9)
			nine = 1;
		if (len == N)
			return zero & nine;
		if (memo[len][digit][zero][nine] != null)
			return memo[len][digit][zero][nine];
		long sum = dfs(len + 1, digit - 1, zero, nine) + dfs(len + 1, digit + 1, zero, nine);
		return memo[len][digit][zero][nine] = sum % 1_000_000_000;
	}

	public static void main(String[] args) throws IOException {
		N = new Scanner(System.in).nextInt();
		long ans = 0;
		for (int first = 1; first < 10; first++) ans += dfs(1, first, 0, 0);
		System.out.println(ans % 1_000_000_000);
	}
}
