import java.io.*;
import java.util.*;

class Solution {
	static List<int[]> sharks = new ArrayList<>();

	static int place(int start, int velocity, int time, int n) {
		int p = Math.floorMod(start + velocity * time, 2 * n - 2);
		return p < n ? p : 2 * n - 2 - p;
	}

	public static void main(String[] args) throws IOException {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			int R = sc.nextInt(), C = sc.nextInt(), M = sc.nextInt();
			sharks.clear();
			for (int i = 0; i < M; i++) {
				int r = sc.nextInt() - 1, c = sc.nextInt() - 1, s = sc.nextInt(), d = sc.nextInt();
				sharks.add(new int[] {r, c,
				    d == 1       ? -s
				        : d == 2 ? s
				                 : 0,
				    d == 3       ? s
				        : d == 4 ? -s
				                 : 0,
				    sc.nextInt()});
			}
			sharks.sort((a, b) -> b[4] - a[4]);
			int ans = 0;
			for (int t = 0; t < C; t++) {
				int[][][] grid = new int[R][C][];
				List<int[]> alive = new ArrayList<>();
				for (int[] s : sharks) {
					int r = place(s[0], s[2], t, R), c = place(s[1], s[3], t, C);
					if (grid[r][c] == null) {
						grid[r][c] = s;
						alive.add(s);
					}
				}
				for (int r = 0; r < R; r++) {
					if (grid[r][t] != null) {
						ans += grid[r][t][4];
						alive.remove(grid[r][t]);
						break;
					}
				}
				sharks = alive;
			}
			System.out.println("#" + tc + " " + ans);
		}
	}
}
