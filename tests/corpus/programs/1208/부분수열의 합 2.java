import java.io.*;
import java.util.*;

public class Main {
    static final int OFFSET = 2_000_000;
    static int N, S;
    static int[] arr;
    static int[] seen = new int[2 * OFFSET + 1];
    static long count;

    static void search(int idx, int end, int sum, boolean first) {
        if (idx == end) {
            if (first)
                seen[sum + OFFSET]++;
            else if (Math.abs(S - sum) <= OFFSET)
                count += seen[S - sum + OFFSET];
            return;
        }
        search(idx + 1, end, sum + arr[idx], first);
        search(idx + 1, end, sum, first);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        S = Integer.parseInt(st.nextToken());
        arr = new int[N];
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < N; i++) arr[i] = Integer.parseInt(st.nextToken());
        search(0, N / 2, 0, true);
        search(N / 2, N, 0, false);
        System.out.println(S == 0 ? count - 1 : count);
    }
}
