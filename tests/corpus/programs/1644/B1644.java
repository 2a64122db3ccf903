package algo.twopointer;

import java.io.*;
import java.util.*;

public class B1644 {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine().trim());
        boolean[] notPrime = new boolean[N + 1];
        List<Integer> list = new ArrayList<>();
        for (int i = 2; i <= N; i++) {
            if (notPrime[i])
                continue;
            list.add(i);
            for (int j = i * 2; j <= N; j += i) notPrime[j] = true;
        }
        if (list.isEmpty()) {
            System.out.println(0);
            return;
        }
        int count = list.get(list.size() - 1) == N ? 1 : 0;
        for (int s = 0; s < list.size(); s++) {
            long sum = list.get(s);
            for (int e = s + 1; e < list.size(); e++) {
                sum += list.get(e);
                if (sum == N)
                    count++;
                if (sum >= N)
                    break;
            }
        }
        System.out.println(count);
    }
}
