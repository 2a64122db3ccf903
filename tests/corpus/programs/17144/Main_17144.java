package boj;

import java.io.*;
import java.util.*;

public class Main_17144 {
	static int R, C, T;
	static int[][] map;
	static List<Integer> cleaner = new ArrayList<>();
	static int[][] deltas = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		R = Integer.parseInt(st.nextToken());
		C = Integer.parseInt(st.nextToken());
		T = Integer.parseInt(st.nextToken());
		map = new int[R][C];
		for (int r = 0; r < R; r++) {
			st = new StringTokenizer(br.readLine());
			for (int c = 0; c < C; c++) {
				map[r][c] = Integer.parseInt(st.nextToken());
				if (map[r][c] < 0) {
					cleaner.add(r);
					map[r][c] = 0;
				}
			}
		}
		for (int t = 0; t < T; t++) {
			diffuse();
			rotate(cleaner.get(0), 3);
			rotate(cleaner.get(1), 1);
		}
		int total = 0;
		for (int[] row : map)
			for (int v : row) total += v;
		System.out.println(total);
	}

	static boolean isIn(int r, int c) {
		return 0 <= r && r < R && 0 <= c && c < C;
	}

	static void diffuse() {
		Queue<int[]> q = new ArrayDeque<>();
		for (int r = 0; r < R; r++)
			for (int c = 0; c < C; c++)
				if (map[r][c] >= 5)
					q.offer(new int[] {r, c, map[r][c] / 5});
		while (!q.isEmpty()) {
			int[] cur = q.poll();
			for (int[] d : deltas) {
				int nr = cur[0] + d[0], nc = cur[1] + d[1];
				if (!isIn(nr, nc))
					continue;
				if (nc == 0 && cleaner.contains(nr))
					continue;
				map[nr][nc] += cur[2];
				map[cur[0]][cur[1]] -= cur[2];
			}
		}
	}

	static void rotate(int row, int turn) {
		int r = row, c = 0, d = 0, prev = 0;
		do {
			if (!isIn(r + deltas[d][0], c + deltas[d][1]))
				d = (d + turn) % 4;
			r += deltas[d][0];
			c += deltas[d][1];
			int tmp = map[r][c];
			map[r][c] = prev;
			prev = tmp;
		} while (r != row || c != 0);
		map[row][0] = 0;
	}
}
