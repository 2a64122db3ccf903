package baekjoon.simulation;

import java.io.*;
import java.util.*;

public class BOJ_19237_어른상어 {
	static class Shark {
		int no, dir;
		int[][] order = new int[4][4];
	}

	static int N, M, K;
	static Shark[][] map;
	static int[][] owner, remain; // 떠난 칸에 남긴 냄새
	static int[] dy = {-1, 1, 0, 0}, dx = {0, 0, -1, 1};

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		K = Integer.parseInt(st.nextToken());
		map = new Shark[N][N];
		owner = new int[N][N];
		remain = new int[N][N];
		Shark[] sharks = new Shark[M + 1];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				int no = Integer.parseInt(st.nextToken());
				if (no == 0)
					continue;
				map[i][j] = sharks[no] = new Shark();
				sharks[no].no = no;
			}
		}
		st = new StringTokenizer(br.readLine());
		for (int i = 1; i <= M; i++) sharks[i].dir = Integer.parseInt(st.nextToken()) - 1;
		for (int i = 1; i <= M; i++) {
			for (int d = 0; d < 4; d++) {
				st = new StringTokenizer(br.readLine());
				for (int j = 0; j < 4; j++) sharks[i].order[d][j] = Integer.parseInt(st.nextToken()) - 1;
			}
		}
		int time = 0;
		while (M > 1 && time < 1000) {
			move();
			time++;
		}
		System.out.println(M == 1 ? time : -1);
	}

	static boolean in(int y, int x) {
		return y >= 0 && x >= 0 && y < N && x < N;
	}

	static int pick(Shark s, int y, int x) {
		for (int d : s.order[s.dir]) {
			int ny = y + dy[d], nx = x + dx[d];
			if (in(ny, nx) && owner[ny][nx] == 0 && map[ny][nx] == null)
				return d;
		}
		for (int back : s.order[s.dir]) {
			int ny = y + dy[back], nx = x + dx[back];
			if (in(ny, nx) && owner[ny][nx] == s.no)
				return back;
		}
		return -1;
	}

	static void move() {
		Shark[][] next = new Shark[N][N];
		for (int y = 0; y < N; y++) {
			for (int x = 0; x < N; x++) {
				Shark s = map[y][x];
				if (s == null)
					continue;
				s.dir = pick(s, y, x);
				int ny = y + dy[s.dir], nx = x + dx[s.dir];
				if (next[ny][nx] != null)
					M--;
				if (next[ny][nx] == null || next[ny][nx].no > s.no)
					next[ny][nx] = s;
			}
		}
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				if (remain[i][j] > 0 && --remain[i][j] == 0)
					owner[i][j] = 0;
				if (map[i][j] != null && K > 1) {
					owner[i][j] = map[i][j].no;
					remain[i][j] = K - 1;
				}
			}
		}
		map = next;
	}
}
