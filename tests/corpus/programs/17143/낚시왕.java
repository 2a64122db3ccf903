import java.io.*;
import java.util.*;

public class Main {
    static int R, C, M;

    static class Shark {
        int speed, dir, size;
        Shark(int speed, int dir, int size) {
            this.speed = speed;
            this.dir = dir;
            this.size = size;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        Shark[][] map = new Shark[R][C];
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            int s = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int z = Integer.parseInt(st.nextToken());
            map[r][c] = new Shark(s, d, z);
        }
        int sum = 0;
        for (int man = 0; man < C; man++) {
            for (int i = 0; i < R; i++) {
                if (map[i][man] != null) {
                    sum += map[i][man].size;
                    map[i][man] = null;
                    break;
                }
            }
            map = move(map);
        }
        System.out.println(sum);
    }

    // 벽을 넘어간 만큼 접는다
    static int fold(Shark s, int pos, int last) {
        int dist = s.speed % (last * 2);
        pos += (s.dir == 2 || s.dir == 3) ? dist : -dist;
        while (pos < 0 || pos > last) {
            pos = pos < 0 ? -pos : 2 * last - pos;
            s.dir += s.dir % 2 == 1 ? 1 : -1;
        }
        return pos;
    }

    static Shark[][] move(Shark[][] map) {
        Shark[][] next = new Shark[R][C];
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) {
                Shark s = map[r][c];
                if (s == null)
                    continue;
                int nr = s.dir <= 2 ? fold(s, r, R - 1) : r;
                int nc = s.dir > 2 ? fold(s, c, C - 1) : c;
                if (next[nr][nc] == null || next[nr][nc].size < s.size)
                    next[nr][nc] = s;
            }
        }
        return next;
    }
}
