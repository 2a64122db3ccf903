package 그래프;

import java.io.*;
import java.util.*;

public class Network {
    static int[] parent;

    static int find(int x) {
        return parent[x] == x ? x : (parent[x] = find(parent[x]));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        int m = Integer.parseInt(br.readLine().trim());
        PriorityQueue<int[]> pq = new PriorityQueue<>((x, y) -> x[2] - y[2]);
        while (m-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            pq.add(new int[] {Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()),
                Integer.parseInt(st.nextToken())});
        }
        parent = new int[n + 1];
        for (int i = 1; i <= n; i++) parent[i] = i;
        int ans = 0;
        while (!pq.isEmpty()) {
            int[] e = pq.poll();
            int a = find(e[0]), b = find(e[1]);
            if (a != b) {
                parent[a] = b;
                ans += e[2];
            }
        }
        System.out.println(ans);
    }
}
