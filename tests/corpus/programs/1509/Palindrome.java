import java.io.*;
import java.util.*;

public class Palindrome {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		char[] s = br.readLine().trim().toCharArray();
		int n = s.length;
		boolean[][] ok = new boolean[n + 1][n + 1]; // [길이][시작]
		Arrays.fill(ok[0], true);
		Arrays.fill(ok[1], true);
		for (int len = 2; len <= n; len++)
			for (int i = 0; i + len <= n; i++) ok[len][i] = s[i] == s[i + len - 1] && ok[len - 2][i + 1];
		int[] rest = new int[n + 1];
		for (int i = n - 1; i >= 0; i--) {
			rest[i] = Integer.MAX_VALUE;
			for (int len = 1; i + len <= n; len++)
				if (ok[len][i])
					rest[i] = Math.min(rest[i], rest[i + len] + 1);
		}
		System.out.println(rest[0]);
	}
}
