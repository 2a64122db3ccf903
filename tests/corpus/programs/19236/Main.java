import java.io.*;
import java.util.*;

public class Main {
	static final int[] DR = {0, -1, -1, 0, 1, 1, 1, 0, -1}, DC = {0, 0, -1, -1, -1, 0, 1, 1, 1};

	static int step(int cell, int d) {
		int r = cell / 4 + DR[d], c = cell % 4 + DC[d];
		return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
	}

	static int fishAt(int[] pos, int cell) {
		for (int f = 1; f <= 16; f++)
			if (pos[f] == cell)
				return f;
		return 0;
	}

	static int play(int[] pos, int[] dir, int prey) {
		int shark = pos[prey];
		pos[prey] = -1;
		for (int f = 1; f <= 16; f++) {
			if (pos[f] < 0)
				continue;
			while (step(pos[f], dir[f]) < 0 || step(pos[f], dir[f]) == shark) dir[f] = dir[f] % 8 + 1;
			int to = step(pos[f], dir[f]), other = fishAt(pos, to);
			if (other > 0)
				pos[other] = pos[f];
			pos[f] = to;
		}
		int max = 0;
		for (int cell = step(shark, dir[prey]); cell >= 0; cell = step(cell, dir[prey])) {
			int next = fishAt(pos, cell);
			if (next > 0)
				max = Math.max(max, play(pos.clone(), dir.clone(), next));
		}
		return prey + max;
	}

	public static void main(String[] args) throws IOException {
		Scanner sc = new Scanner(System.in);
		int[] pos = new int[17], dir = new int[17];
		for (int i = 0; i < 16; i++) {
			int f = sc.nextInt();
			pos[f] = i;
			dir[f] = sc.nextInt();
		}
		int first = fishAt(pos, 0);
		System.out.println(play(pos, dir, first));
	}
}
