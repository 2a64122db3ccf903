import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int[][] map = new int[N][N];
        int[] shark = null;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                int v = sc.nextInt();
                if (v == 9)
                    shark = new int[] {i, j};
                else
                    map[i][j] = v;
            }
        }
        int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        int size = 2, ate = 0, answer = 0;
        while (true) {
            boolean[][] visited = new boolean[N][N];
            List<int[]> level = List.of(shark), fish = new ArrayList<>();
            int steps = 0;
            while (!level.isEmpty() && fish.isEmpty()) {
                List<int[]> next = new ArrayList<>();
                for (int[] p : level) {
                    for (int[] d : dirs) {
                        int r = p[0] + d[0], c = p[1] + d[1];
                        if (r < 0 || c < 0 || r >= N || c >= N || visited[r][c] || map[r][c] > size)
                            continue;
                        visited[r][c] = true;
                        next.add(new int[] {r, c});
                        if (map[r][c] != 0 && map[r][c] < size)
                            fish.add(new int[] {r, c});
                    }
                }
                level = next;
                steps++;
            }
            if (fish.isEmpty())
                break;
            shark = Collections.min(fish, (a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
            map[shark[0]][shark[1]] = 0;
            answer += steps;
            if (++ate == size) {
                ate = 0;
                size++;
            }
        }
        System.out.println(answer);
    }
}
