import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static int[][] map;
    static int[][][] memo;

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        map = new int[N + 2][N + 2];
        memo = new int[N + 2][N + 2][3];
        for (int[] row : map) Arrays.fill(row, 1);
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                map[i][j] = sc.nextInt();
                Arrays.fill(memo[i][j], -1);
            }
        }
        System.out.println(go(1, 2, 0));
    }

    static int go(int y, int x, int shape) {
        if (map[y][x] == 1)
            return 0;
        if (shape == 2 && map[y - 1][x] + map[y][x - 1] > 0)
            return 0;
        if (y == N && x == N)
            return 1;
        if (memo[y][x][shape] != -1)
            return memo[y][x][shape];
        int ways = go(y + 1, x + 1, 2);
        if (shape != 1)
            ways += go(y, x + 1, 0);
        if (shape != 0)
            ways += go(y + 1, x, 1);
        return memo[y][x][shape] = ways;
    }
}
